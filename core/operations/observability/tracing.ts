import { trace, type Tracer } from '@opentelemetry/api';
import { Refusal } from '../../base/errors.ts';

const NAME = 'memtrail';

/** Exports over OTLP only where an endpoint is set. Otherwise spans go to the API's own provider, which drops them. */
export async function openTracer(env: NodeJS.ProcessEnv): Promise<{ tracer: Tracer; close(): Promise<void> }> {
  const base = env.OTEL_EXPORTER_OTLP_ENDPOINT?.trim().replace(/\/$/, '');
  const url = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || (base && `${base}/v1/traces`);
  if (!url || env.OTEL_SDK_DISABLED?.trim().toLowerCase() === 'true') {
    return { tracer: trace.getTracer(NAME), close: async () => {} };
  }
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) {
    throw new Refusal('BAD_USER_INPUT', 'The OTLP endpoint must be an address such as http://localhost:4318.');
  }
  const [{ BasicTracerProvider, BatchSpanProcessor }, { OTLPTraceExporter }, { resourceFromAttributes }] =
    await Promise.all([
      import('@opentelemetry/sdk-trace-base'),
      import('@opentelemetry/exporter-trace-otlp-http'),
      import('@opentelemetry/resources'),
    ]);
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': env.OTEL_SERVICE_NAME?.trim() || NAME }),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url }))],
  });
  // A collector that is down must not turn a shutdown into a failure.
  return { tracer: provider.getTracer(NAME), close: () => provider.shutdown().catch(() => undefined) };
}
