import type * as Api from '../generated/operations.ts';
import type { ChatMessage } from './messages.ts';

export type {
  Action,
  CheckpointInput,
  CreateKeyInput,
  CreateTenantInput,
  CreateTokenInput,
  DecideReviewInput,
  DocumentInput,
  Effort,
  EventFilter,
  ForgetInput,
  ForgetTarget,
  ImageInput,
  IngestInput,
  MemoryFilter,
  MemoryKind,
  MemoryStatus,
  MessageInput,
  Moment,
  ObserveInput,
  Permission,
  PersonInput,
  ProfileInput,
  RecallInput,
  RecallMode,
  RememberInput,
  ReviewKind,
  ReviewState,
  Role,
  Sensitivity,
  TripleInput,
  UndoInput,
  UndoTarget,
} from '../generated/operations.ts';

export type Capture = Api.CaptureFieldsFragment;
export type Decision = Capture['decisions'][number];
export type Memory = Api.MemoryFieldsFragment;
/** A memory with the first source that it came from. */
export type SourcedMemory = Api.SourcedMemoryFragment;
/** A memory with its provenance. */
export type ExplainedMemory = NonNullable<Api.MemoryQuery['memory']>;
export type Recall = Api.RecallQuery['recall'];
export type RecallItem = Recall['items'][number];
export type Profile = Api.ProfileQuery['profile'];
export type Conversation = Api.ConversationsQuery['conversations']['nodes'][number];
export type Erasure = Api.ForgetMutation['forget'];
export type Undo = Api.UndoFieldsFragment;
export type UndoPreview = Api.PreviewUndoQuery['previewUndo'];
export type Change = Api.ChangeFieldsFragment;
export type Excerpt = Api.ExcerptFieldsFragment;
export interface ErasurePreview {
  count: number;
  digest: string;
  spaces: string[];
  going: Excerpt[];
  staying: Excerpt[];
}
export type PersonFinding = Api.FindingFieldsFragment;
export type Review = Api.ReviewFieldsFragment;
export type LedgerEvent = Api.EventFieldsFragment;
export type Verification = Api.VerifyLedgerQuery['verifyLedger'];
export type Viewer = Api.ViewerQuery['viewer'];
export type IssuedKey = Api.CreateKeyMutation['createKey'];
export type IssuedToken = Api.CreateTokenMutation['createToken'];

export interface ChatObserveInput extends Omit<Api.ObserveInput, 'messages'> {
  messages: readonly (Api.MessageInput | ChatMessage)[];
  /** For the assistant's messages that name no recall of their own. */
  recallId?: string | null;
}

export interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}
