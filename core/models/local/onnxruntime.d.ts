/** Version 1.17.0 was published without its declarations. All that it exports is onnxruntime-common's. */
declare module 'onnxruntime-node' {
  import * as runtime from 'onnxruntime-common';
  export default runtime;
}
