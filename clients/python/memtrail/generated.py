"""Written by `npm run codegen` from the schema and the SDK's operations. Do not edit."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import datetime
from typing import Any, Literal

from pydantic import SkipValidation
from typing_extensions import NotRequired, TypedDict

from ._operation import AsyncCaller, Caller, Model, Operation

JSON_FIELDS = frozenset(["metadata"])


class MessageInput(TypedDict):
    at: NotRequired[datetime | str | None]
    """When it was said. Defaults to now. 'Yesterday' counts from here, in the day of its offset; with `Z`, in that of the space's time zone."""
    by_owner: NotRequired[bool | None]
    """Says that `speaker` is the space's owner. The source keeps the name, and its facts are the user's."""
    external_id: NotRequired[str | None]
    """The caller's id for it within the conversation, which makes a retry safe: sending it again stores nothing new, even after it was forgotten. The same id with other text is CONFLICT, unless it was erased. If you make it from the text, put `digest:` in it, and only a keyed hash of it is kept. The same goes for a conversation's name."""
    image: NotRequired[ImageInput | None]
    """A picture that came with it, which is captioned and kept as a source of its own."""
    metadata: NotRequired[Any]
    """An object of the caller's own, to filter by. It never changes how the message is treated."""
    recall_id: NotRequired[str | None]
    """For an ASSISTANT message, the recall that informed it: forgetting a memory shown there erases its echo here."""
    role: NotRequired[Role]
    """Only a USER's words become facts about them."""
    speaker: NotRequired[str | None]
    """Who spoke, where a conversation has several people. Without it, a USER message is the space's owner's."""
    text: str
    """What was said. It may be empty where there is an image."""


class ImageInput(TypedDict):
    caption: NotRequired[str | None]
    """What it shows. Used where the server has no captioner or that fails, and checked against the image like any caption."""
    data: str
    """The file in base64, or a `data:` URL of it: JPEG, PNG, WebP, GIF or AVIF, up to 20 MB. No other URL is fetched."""


Role = Literal["ASSISTANT", "TOOL", "USER"]


Action = Literal["BLOCK", "CONFIRM_FORGET", "DROP_LOW_UTILITY", "MERGE_WITH_EXISTING", "PENDING_APPROVAL", "QUARANTINE", "SAVE", "UPDATE_EXISTING"]


MemoryKind = Literal["EPISODIC", "KNOWLEDGE", "PROCEDURAL", "PROJECT", "SEMANTIC", "SYSTEM"]


MemoryStatus = Literal["ACTIVE", "ARCHIVED", "FORGOTTEN", "PENDING", "QUARANTINED", "REJECTED", "SUPERSEDED", "UNDONE", "WITHHELD"]


class CaptureFieldsDecisionsMemory(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    kind: SkipValidation[MemoryKind]
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""
    version: int
    """Rises with every change; mutations take it as `expectedVersion`."""


class CaptureFieldsDecisions(Model):
    """One thing that policy decided."""
    index: int
    """Which of the request's messages or documents it concerns, from 0. One may yield several decisions."""
    action: SkipValidation[Action]
    rule: str
    """The policy rule that decided."""
    reason: str
    """Why, in a sentence that repeats no secret."""
    memory: CaptureFieldsDecisionsMemory | None
    """Null where nothing was stored."""


class CaptureFields(Model):
    """What became of a request."""
    decisions: list[CaptureFieldsDecisions]


class DocumentInput(TypedDict):
    at: NotRequired[datetime | str | None]
    """When it was written. Defaults to now."""
    external_id: NotRequired[str | None]
    """The same id with other text is a new version, which supersedes the old."""
    metadata: NotRequired[Any]
    """An object of the caller's own, to filter by."""
    text: str
    title: NotRequired[str | None]
    """What it is about. Its passages are linked to the entity of this name."""
    triples: NotRequired[list[TripleInput] | None]
    """Triples that the caller already has, taken in place of extraction."""
    trusted: NotRequired[bool]
    """What comes from an untrusted source is quarantined."""


class TripleInput(TypedDict):
    object: str
    relation: str
    subject: str


Effort = Literal["FAST", "THOROUGH"]


class MemoryFilter(TypedDict):
    contains: NotRequired[str | None]
    """Text that it contains, in any letter case."""
    conversation: NotRequired[str | None]
    """A conversation that one of its sources belongs to."""
    core: NotRequired[bool | None]
    """Whether it goes into every context."""
    kind: NotRequired[list[MemoryKind] | None]
    metadata: NotRequired[Any]
    """Keys and values that a source's metadata has. A value may be a test, with `eq`, `ne`, `in`, `nin`, `gt`, `gte`, `lt`, `lte`, `exists` or `not`, and filters join with `and`, `or` and `not`: `{\"or\": [{\"team\": {\"in\": [\"a\", \"b\"]}}, {\"rank\": {\"gte\": 3}}]}`."""
    min_confidence: NotRequired[float | None]
    min_importance: NotRequired[float | None]
    pinned: NotRequired[bool | None]
    sensitivity: NotRequired[list[Sensitivity] | None]
    since: NotRequired[datetime | str | None]
    """Said at this time or later."""
    status: NotRequired[list[MemoryStatus] | None]
    """Defaults to ACTIVE. A recall also finds SUPERSEDED memories by default, marked as outdated."""
    until: NotRequired[datetime | str | None]
    """Said before this time."""
    verbatim: NotRequired[bool | None]


Sensitivity = Literal["NORMAL", "PERSONAL", "SENSITIVE"]


class ChatTurnInput(TypedDict):
    role: Role
    """USER or ASSISTANT."""
    text: str
    """What was said."""


RecallMode = Literal["FALLBACK", "HYBRID", "NONE"]


class RecallItemsBreakdown(Model):
    signal: str
    """`vector`, `keyword`, `graph`, and whatever else took part."""
    value: float


class SourcedMemoryTriples(Model):
    subject: str
    """For a statement about oneself, the speaker's name, or `user` where there is none."""
    relation: str
    object: str
    negated: bool


class SourcedMemoryEvidenceNodesSource(Model):
    """A message, document or manual entry, as it arrived less its secrets."""
    id: str
    external_id: str | None
    conversation: str | None
    role: SkipValidation[Role] | None
    """Null for a document."""
    speaker: str | None
    title: str | None
    at: datetime
    """When it was said or written."""
    metadata: Any


class SourcedMemoryEvidenceNodes(Model):
    """The span of a source that a memory rests on."""
    source: SourcedMemoryEvidenceNodesSource


class SourcedMemoryEvidence(Model):
    nodes: list[SourcedMemoryEvidenceNodes]


class SourcedMemory(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    space: str | None
    """Null once the space is erased."""
    kind: SkipValidation[MemoryKind]
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""
    triples: list[SourcedMemoryTriples]
    valid_from: datetime | None
    """When it began to hold in the world, where known."""
    valid_to: datetime | None
    """When it stopped holding, where known."""
    at: datetime
    """When it was said or written; for a fact, most recently."""
    created_at: datetime
    """When the ledger learned it."""
    version: int
    """Rises with every change; mutations take it as `expectedVersion`."""
    confidence: float
    """How sure the extractor was, from 0 to 1."""
    sensitivity: SkipValidation[Sensitivity]
    evidence: SourcedMemoryEvidence
    """Where it came from, the first source first. Never empty."""


class RecallItems(Model):
    score: float
    """Comparable within one recall only."""
    breakdown: list[RecallItemsBreakdown]
    """Adds up to `score`."""
    memory: SourcedMemory


class Recall(Model):
    id: str | None
    """Null where the mode is NONE."""
    mode: SkipValidation[RecallMode]
    context: str
    """Ready for a prompt: core facts and standing instructions, then the likeliest answers as far as `maxTokens` allows, each in its stretch of conversation. It may show more than `items`."""
    items: list[RecallItems]
    """Best first. Empty where nothing bears on the query."""


class ContextRecall(Model):
    id: str | None
    """Null where the mode is NONE."""
    mode: SkipValidation[RecallMode]
    context: str
    """Ready for a prompt: core facts and standing instructions, then the likeliest answers as far as `maxTokens` allows, each in its stretch of conversation. It may show more than `items`."""


class MemoryTriples(Model):
    subject: str
    """For a statement about oneself, the speaker's name, or `user` where there is none."""
    relation: str
    object: str
    negated: bool


class MemorySupersededBy(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str


class MemoryEvidenceNodesSource(Model):
    """A message, document or manual entry, as it arrived less its secrets."""
    id: str
    external_id: str | None
    conversation: str | None
    role: SkipValidation[Role] | None
    """Null for a document."""
    speaker: str | None
    title: str | None
    at: datetime
    """When it was said or written."""
    metadata: Any


class MemoryEvidenceNodes(Model):
    """The span of a source that a memory rests on."""
    quote: str | None
    """Null once erased."""
    source: MemoryEvidenceNodesSource


class MemoryEvidence(Model):
    nodes: list[MemoryEvidenceNodes]


class Memory(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    space: str | None
    """Null once the space is erased."""
    kind: SkipValidation[MemoryKind]
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""
    triples: list[MemoryTriples]
    valid_from: datetime | None
    """When it began to hold in the world, where known."""
    valid_to: datetime | None
    """When it stopped holding, where known."""
    at: datetime
    """When it was said or written; for a fact, most recently."""
    created_at: datetime
    """When the ledger learned it."""
    version: int
    """Rises with every change; mutations take it as `expectedVersion`."""
    confidence: float
    """How sure the extractor was, from 0 to 1."""
    sensitivity: SkipValidation[Sensitivity]
    rule: str
    """The policy rule that let it in or holds it."""
    why: str
    """The provenance chain as text: source words, extractor, policy rule, approvals, changes."""
    superseded_by: MemorySupersededBy | None
    """What took its place."""
    evidence: MemoryEvidence
    """Where it came from, the first source first. Never empty."""


class ProfileGroups(Model):
    name: str
    """Its heading, such as `About Ida` or `Projects`."""
    facts: list[SourcedMemory]
    """In the order in which they were learned. Each has its `evidence`."""


class Profile(Model):
    id: str
    """The recall that it is recorded as."""
    text: str
    """The groups, dated and attributed, ready for a prompt. Empty where nothing is known."""
    complete: bool
    """False where `maxTokens` may have left some facts out."""
    groups: list[ProfileGroups]
    """The same facts as in `text`."""


ListOrder = Literal["NEWEST_FIRST", "OLDEST_FIRST"]


class ConversationsConversation(Model):
    """The messages that were observed under one name. Those that are held or erased are left out, here and from its figures."""
    name: str
    started_at: datetime
    """When its earliest turn was said."""
    last_at: datetime
    """When its latest turn was said."""
    turn_count: int


class ForgetTarget(TypedDict):
    conversation: NotRequired[NameInSpace | None]
    """Every message of a conversation."""
    entity: NotRequired[str | None]
    """Everything about it: its facts, what it said, a document whose title is its name, and each sentence and title that names it."""
    findings: NotRequired[list[str] | None]
    """The ticked findings of `findPerson`, in any spaces, as one erasure. Needs what that needs too."""
    labelled: NotRequired[SourceSelection | None]
    """Every source whose metadata passes a filter. A fact that rests on another source too stays."""
    matching: NotRequired[MemorySelection | None]
    """The memories that pass a filter, in any status unless it names some. Needs READ too, and `expectedCount` or `expectedDigest`."""
    memories: NotRequired[list[str] | None]
    sources: NotRequired[list[str] | None]
    space: NotRequired[str | None]
    speaker: NotRequired[NameInSpace | None]
    """Everything that a speaker said."""
    undo: NotRequired[str | None]
    """The sources that an undo took back."""


class NameInSpace(TypedDict):
    name: str
    space: NotRequired[str | None]
    """Defaults to the credential's own."""


class SourceSelection(TypedDict):
    metadata: Any
    """As in `MemoryFilter`. It cannot be empty."""
    spaces: NotRequired[list[str] | None]
    """Defaults to all that the credential may see."""


class MemorySelection(TypedDict):
    filter: MemoryFilter
    space: NotRequired[str | None]
    """Defaults to the credential's own."""


class MemoryFieldsTriples(Model):
    subject: str
    """For a statement about oneself, the speaker's name, or `user` where there is none."""
    relation: str
    object: str
    negated: bool


class MemoryFields(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    space: str | None
    """Null once the space is erased."""
    kind: SkipValidation[MemoryKind]
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""
    triples: list[MemoryFieldsTriples]
    valid_from: datetime | None
    """When it began to hold in the world, where known."""
    valid_to: datetime | None
    """When it stopped holding, where known."""
    at: datetime
    """When it was said or written; for a fact, most recently."""
    created_at: datetime
    """When the ledger learned it."""
    version: int
    """Rises with every change; mutations take it as `expectedVersion`."""
    confidence: float
    """How sure the extractor was, from 0 to 1."""
    sensitivity: SkipValidation[Sensitivity]


StoreFilesState = Literal["BLOCKED", "CLEARED", "LEFT_TO_OPERATOR", "WAITING"]


class StoreFilesFields(Model):
    """Neo4j keeps deleted values in its files until they are written anew."""
    state: SkipValidation[StoreFilesState]
    due_by: datetime | None
    """The policy's deadline, while they wait."""
    cleared_at: datetime | None
    detail: str
    """The same in words."""


class ForgetErasure(Model):
    id: str
    count: int
    """How many memories were erased, the derived ones included, or were cut for naming its target."""
    receipt: str | None
    """Signed, free of content, checkable without the server. A large erasure hides all at once, and has none until it ends."""
    store_files: StoreFilesFields | None
    """What has become of its bytes in the database's files. Null until it ends."""


ReviewState = Literal["APPROVED", "OPEN", "REJECTED", "WITHDRAWN"]


ReviewKind = Literal["ADMISSION", "CONFLICT", "PROMOTION", "UNDO"]


class ReviewFields(Model):
    """A question to a person."""
    id: str
    kind: SkipValidation[ReviewKind]
    state: SkipValidation[ReviewState]
    reason: str
    """Why it was opened."""
    opened_at: datetime
    decided_at: datetime | None
    decided_by: str | None
    """The actor who decided it."""
    note: str | None
    """What the reviewer wrote. A rejection's is kept, less the words that it erased; any other is erased with the memory."""
    memory: MemoryFields
    against: MemoryFields | None
    """In a conflict, the other side. Approving means that `memory` wins."""


class EventFilter(TypedDict):
    actor: NotRequired[str | None]
    """As `Event.actor` has it."""
    memory: NotRequired[str | None]
    """Events that changed, showed or concerned this memory."""
    since: NotRequired[datetime | str | None]
    """At this time or later."""
    types: NotRequired[list[str] | None]
    """Whole types such as `review.opened`, or families such as `review.*`."""
    until: NotRequired[datetime | str | None]
    """Before this time."""


class EventFields(Model):
    """An entry in the ledger. It holds no content."""
    position: int
    type: str
    """Such as `memory.saved`, `review.opened`, `recall.served`, `memory.forgotten`."""
    at: datetime
    actor: str
    """The id of the key that acted, `oidc:` and a hash of a token's subject, `operator`, or `worker:` and a job's name."""
    policy_hash: str
    """The hash of the policy that was in force."""
    hash: str
    """The hash of its envelope, which the next event repeats."""


Permission = Literal["ADMIN", "AUDIT", "FORGET", "READ", "REVIEW", "WRITE"]


class Viewer(Model):
    actor: str
    """What events name as their actor."""
    tenant: str
    """The tenant's id."""
    permissions: list[SkipValidation[Permission]]
    """What it may do in every one of its spaces."""
    spaces: list[str] | None
    """Null for every space of the tenant. Where there is one, it is the credential's own."""


class VerifyLedgerVerification(Model):
    """What a check of the ledger, its payloads and the graph found."""
    ok: bool
    """Whether there is no problem."""
    size: int
    """How many events were checked."""
    checkpoint: str | None
    """A signed statement of the ledger as it stands, to keep elsewhere. Null unless `ok`."""
    problems: list[str]
    """The first hundred."""


class CreateKeyIssuedKey(Model):
    id: str
    secret: str
    """Shown once. A new tenant's first key has every permission."""
    tenant: str
    """The id of the tenant that it opens."""


class SpaceRightsInput(TypedDict):
    permissions: NotRequired[list[Permission] | None]
    """Defaults to the token's `permissions`."""
    space: str


class CreateTokenIssuedToken(Model):
    token: str
    """Sent like a key: `Authorization: Bearer …`."""
    expires_at: datetime


class CreateTenantIssuedKey(Model):
    id: str
    secret: str
    """Shown once. A new tenant's first key has every permission."""
    tenant: str
    """The id of the tenant that it opens."""


PassportFormat = Literal["JSON_LD", "MARKDOWN"]


class PassportPart(Model):
    """A piece of a passport's file, which ends at the end of a line."""
    text: str
    next: str | None
    """Pass it as `after` for the next part. Null after the last."""


class ExcerptFieldsMemory(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    space: str | None
    """Null once the space is erased."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""


ExcerptPart = Literal["CONVERSATION", "EXTERNAL_ID", "METADATA", "NOTE", "SPEAKER", "TEXT", "TITLE"]


class ExcerptFields(Model):
    """Some words of a memory, or something that is written on it."""
    memory: ExcerptFieldsMemory
    part: SkipValidation[ExcerptPart]
    text: str | None
    """Null where the caller may not read it."""
    whole: bool
    """Whether it is all of its part. A memory whose whole text goes is erased."""
    start: int | None
    """Where it lies in the text as it was stored, in UTF-16 code units. Null where it is whole."""
    end: int | None
    echo: bool
    """Whether the assistant repeated the target here."""


class Page(Model):
    """Where a page stands in its connection. `first` and `after` page forward. `last` and `before` page backward, and then `first` is not read."""
    has_next_page: bool
    """Whether more follows `endCursor`. With `last`, whether the page was asked for before a cursor."""
    end_cursor: str | None
    """Pass it as `after` for the next page."""


class ExcerptPage(Model):
    nodes: list[ExcerptFields]
    page_info: Page


class PreviewErasureErasurePreview(Model):
    """What an erasure would do."""
    count: int
    """As the erasure will count."""
    digest: str
    """Pass it as `expectedDigest` to erase exactly this."""
    spaces: list[str]
    """The spaces that go whole."""
    going: ExcerptPage
    """All that goes, the assistant's echoes too."""
    staying: ExcerptPage
    """What says the same and stays, in the spaces that lose words, as far as the caller may read: sentences with most of the same words or the same name or number, and those that may or may not name an entity."""


class PersonInput(TypedDict):
    aliases: NotRequired[list[str] | None]
    """Nicknames, former names and handles."""
    emails: NotRequired[list[str] | None]
    name: str
    """Their full name."""
    phones: NotRequired[list[str] | None]
    spaces: NotRequired[list[str] | None]
    """The spaces that are theirs. One that is named after them is found anyway."""


PersonFindingKind = Literal["CONVERSATION", "EXTERNAL_ID", "FACT", "METADATA", "NOTE", "SENTENCE", "SPACE", "SPEAKER", "TITLE"]


Certainty = Literal["CERTAIN", "POSSIBLE"]


PersonClue = Literal["ALIAS", "EMAIL", "FIRST_NAME", "FULL_NAME", "LAST_NAME", "PHONE", "PRONOUN", "SPACE"]


class FindingFields(Model):
    """One place that may be about the person."""
    id: str
    kind: SkipValidation[PersonFindingKind]
    certainty: SkipValidation[Certainty]
    matched_by: SkipValidation[PersonClue]
    space: str
    text: str
    """The words found: a sentence, a label, or the name of the space or the speaker."""
    speaker: str | None
    """Who said them."""
    at: datetime | None
    count: int | None
    """For a space, its memories; for a speaker, their messages."""


class ExportPersonPersonExportPart(Model):
    """The parts, joined in order, are the file."""
    text: str
    next: str | None
    """Null for the last."""


class Moment(TypedDict):
    at: NotRequired[datetime | str | None]
    position: NotRequired[int | None]


class UndoTarget(TypedDict):
    conversation: NotRequired[NameInSpace | None]
    """Every message of a conversation."""
    extractor: NotRequired[ExtractorInput | None]
    """The facts that an extractor drew. Their sources stand."""
    import_: NotRequired[str | None]
    """All that was sent with this `importId`."""
    key: NotRequired[str | None]
    """All that a key, or another `Event.actor`, wrote and edited, and its approving, archiving, pinning, promoting and feedback."""
    sources: NotRequired[list[str] | None]
    undo: NotRequired[str | None]
    """An earlier undo, which brings back what it took."""


class ExtractorInput(TypedDict):
    name: str
    version: str


ChangeKind = Literal["CHANGED", "DROPPED", "LEARNED", "RESTORED"]


class ChangeFieldsBefore(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""


class ChangeFieldsAfter(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    status: SkipValidation[MemoryStatus]
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""
    verbatim: bool
    """True for a message or passage kept word for word, false for a fact."""


class ChangeFields(Model):
    """How one memory differs between two moments."""
    kind: SkipValidation[ChangeKind]
    why: str
    position: int | None
    """Of the event that is why. Null in a preview."""
    before: ChangeFieldsBefore | None
    """Null where it did not exist yet. What has been erased since stays erased."""
    after: ChangeFieldsAfter


class PreviewUndoUndoPreviewChanges(Model):
    nodes: list[ChangeFields]
    total_count: int
    """How many there are on all pages."""


DependentAct = Literal["APPROVAL", "EDIT", "PROMOTION"]


class PreviewUndoUndoPreviewDependentsNodesMemory(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""


class PreviewUndoUndoPreviewDependentsNodes(Model):
    """What someone did to a memory on the strength of a write that is to be undone."""
    act: SkipValidation[DependentAct]
    actor: str
    actor_name: str | None
    """The name of the key. Null for any other actor."""
    at: datetime
    memory: PreviewUndoUndoPreviewDependentsNodesMemory
    """As the undo would leave it."""


class PreviewUndoUndoPreviewDependents(Model):
    nodes: list[PreviewUndoUndoPreviewDependentsNodes]
    total_count: int
    """How many there are on all pages."""


class PreviewUndoUndoPreviewExposureNodesShowed(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str


class PreviewUndoUndoPreviewExposureNodesReplies(Model):
    """What can be recalled. Its content needs READ, or REVIEW while it is pending or quarantined; without that, a content field is null, or empty where it can't be null."""
    id: str
    text: str | None
    """Null once erased. Words that are held, erased or outdated appear as `[held]`, `[erased]` and `[outdated: …]`."""


class PreviewUndoUndoPreviewExposureNodes(Model):
    """A recall that showed something which an undo takes back."""
    recall: str
    """The `id` of the `Recall`."""
    at: datetime
    actor: str
    """Who asked."""
    actor_name: str | None
    """The name of the key that asked. Null for any other actor."""
    showed: list[PreviewUndoUndoPreviewExposureNodesShowed]
    """Those of its memories that the undo takes back, as they stand now."""
    replies: list[PreviewUndoUndoPreviewExposureNodesReplies]
    """The assistant's messages that carried its `recallId`."""


class PreviewUndoUndoPreviewExposure(Model):
    nodes: list[PreviewUndoUndoPreviewExposureNodes]
    total_count: int
    """How many there are on all pages."""


class PreviewUndoUndoPreview(Model):
    count: int
    """How many writes it covers, with the images, summaries and echoing replies that go with them."""
    position: int
    """Where the ledger stood."""
    changes: PreviewUndoUndoPreviewChanges
    dependents: PreviewUndoUndoPreviewDependents
    """For each, a review will open."""
    exposure: PreviewUndoUndoPreviewExposure
    """Oldest first."""


class PreviewUndoReportUndoPreview(Model):
    report: str
    """All of it, as Markdown."""


class UndoReportUndo(Model):
    report: str
    """Its changes and its exposure, as Markdown."""


UndoState = Literal["COMPLETED", "RUNNING"]


class UndoFields(Model):
    id: str
    count: int
    """How many writes it covers."""
    state: SkipValidation[UndoState]
    reason: str
    """Empty once its space has been erased."""
    requested_at: datetime
    lifts: str | None
    """The undo whose writes this one brought back."""
    undone_by: str | None
    """The undo that undid this one."""


_OBSERVE = Operation[CaptureFields]("observe", CaptureFields, "fragment CaptureFields on Capture{decisions{index action rule reason memory{id kind status text verbatim version}}}mutation Observe($input:ObserveInput!){observe(input:$input){...CaptureFields}}")
_INGEST = Operation[CaptureFields]("ingest", CaptureFields, "fragment CaptureFields on Capture{decisions{index action rule reason memory{id kind status text verbatim version}}}mutation Ingest($input:IngestInput!){ingest(input:$input){...CaptureFields}}")
_REMEMBER = Operation[CaptureFields]("remember", CaptureFields, "fragment CaptureFields on Capture{decisions{index action rule reason memory{id kind status text verbatim version}}}mutation Remember($input:RememberInput!){remember(input:$input){...CaptureFields}}")
_CHECKPOINT = Operation[CaptureFields]("checkpoint", CaptureFields, "fragment CaptureFields on Capture{decisions{index action rule reason memory{id kind status text verbatim version}}}mutation Checkpoint($input:CheckpointInput!){checkpoint(input:$input){...CaptureFields}}")
_RECALL = Operation[Recall]("recall", Recall, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment SourcedMemory on Memory{...MemoryFields evidence(first:1){nodes{source{id externalId conversation role speaker title at metadata}}}}query Recall($input:RecallInput!){recall(input:$input){id mode context items{score breakdown{signal value}memory{...SourcedMemory}}}}")
_CONTEXT = Operation[ContextRecall]("recall", ContextRecall, "query Context($input:RecallInput!){recall(input:$input){id mode context}}")
_MEMORY = Operation[Memory | None]("memory", Memory | None, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}query Memory($id:ID!){memory(id:$id){...MemoryFields rule why supersededBy{id}evidence{nodes{quote source{id externalId conversation role speaker title at metadata}}}}}")
_PROFILE = Operation[Profile]("profile", Profile, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment SourcedMemory on Memory{...MemoryFields evidence(first:1){nodes{source{id externalId conversation role speaker title at metadata}}}}query Profile($input:ProfileInput!){profile(input:$input){id text complete groups{name facts{...SourcedMemory}}}}")
_CONVERSATIONS = Operation[ConversationsConversation]("conversations", ConversationsConversation, "fragment Page on PageInfo{hasNextPage endCursor}query Conversations($space:String$order:ListOrder!=OLDEST_FIRST$first:Int!=100$after:String){conversations(space:$space order:$order first:$first after:$after){nodes{name startedAt lastAt turnCount}pageInfo{...Page}}}")
_TURNS = Operation[SourcedMemory]("conversation", SourcedMemory, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment SourcedMemory on Memory{...MemoryFields evidence(first:1){nodes{source{id externalId conversation role speaker title at metadata}}}}fragment Page on PageInfo{hasNextPage endCursor}query Turns($space:String$conversation:String!$order:ListOrder!=OLDEST_FIRST$first:Int!=100$after:String){conversation(space:$space name:$conversation){turns(order:$order first:$first after:$after){nodes{...SourcedMemory}pageInfo{...Page}}}}")
_MEMORIES = Operation[SourcedMemory]("memories", SourcedMemory, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment SourcedMemory on Memory{...MemoryFields evidence(first:1){nodes{source{id externalId conversation role speaker title at metadata}}}}fragment Page on PageInfo{hasNextPage endCursor}query Memories($space:String$filter:MemoryFilter$asOf:Position$validAt:DateTime$first:Int!=100$after:String){memories(space:$space filter:$filter asOf:$asOf validAt:$validAt first:$first after:$after){nodes{...SourcedMemory}pageInfo{...Page}}}")
_PREVIEW_FORGET = Operation[MemoryFields]("previewForget", MemoryFields, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment Page on PageInfo{hasNextPage endCursor}query PreviewForget($target:ForgetTarget!$first:Int!=100$after:String){previewForget(target:$target first:$first after:$after){nodes{...MemoryFields}pageInfo{...Page}totalCount}}")
_FORGET = Operation[ForgetErasure]("forget", ForgetErasure, "mutation Forget($input:ForgetInput!){forget(input:$input){id count receipt storeFiles{...StoreFilesFields}}}fragment StoreFilesFields on StoreFiles{state dueBy clearedAt detail}")
_REVIEWS = Operation[ReviewFields]("reviews", ReviewFields, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment ReviewFields on Review{id kind state reason openedAt decidedAt decidedBy note memory{...MemoryFields}against{...MemoryFields}}fragment Page on PageInfo{hasNextPage endCursor}query Reviews($space:String$state:ReviewState=OPEN$first:Int!=100$after:String){reviews(space:$space state:$state first:$first after:$after){nodes{...ReviewFields}pageInfo{...Page}}}")
_DECIDE_REVIEW = Operation[ReviewFields]("decideReview", ReviewFields, "fragment MemoryFields on Memory{id space kind status text verbatim triples{subject relation object negated}validFrom validTo at createdAt version confidence sensitivity}fragment ReviewFields on Review{id kind state reason openedAt decidedAt decidedBy note memory{...MemoryFields}against{...MemoryFields}}mutation DecideReview($input:DecideReviewInput!){decideReview(input:$input){...ReviewFields}}")
_EVENTS = Operation[EventFields]("events", EventFields, "fragment EventFields on Event{position type at actor policyHash hash}fragment Page on PageInfo{hasNextPage endCursor}query Events($space:String$filter:EventFilter$first:Int!=100$after:String){events(space:$space filter:$filter first:$first after:$after){nodes{...EventFields}pageInfo{...Page}}}")
_POSITION = Operation[int]("position", int, "query Position{position}")
_VIEWER = Operation[Viewer]("viewer", Viewer, "query Viewer{viewer{actor tenant permissions spaces}}")
_VERIFY_LEDGER = Operation[VerifyLedgerVerification]("verifyLedger", VerifyLedgerVerification, "query VerifyLedger($checkpoint:String){verifyLedger(checkpoint:$checkpoint){ok size checkpoint problems}}")
_CREATE_KEY = Operation[CreateKeyIssuedKey]("createKey", CreateKeyIssuedKey, "mutation CreateKey($input:CreateKeyInput!){createKey(input:$input){id secret tenant}}")
_CREATE_TOKEN = Operation[CreateTokenIssuedToken]("createToken", CreateTokenIssuedToken, "mutation CreateToken($input:CreateTokenInput!){createToken(input:$input){token expiresAt}}")
_CREATE_TENANT = Operation[CreateTenantIssuedKey]("createTenant", CreateTenantIssuedKey, "mutation CreateTenant($input:CreateTenantInput!){createTenant(input:$input){id secret tenant}}")
_PASSPORT = Operation[PassportPart]("passport", PassportPart, "query Passport($space:String$format:PassportFormat!=JSON_LD$after:String){passport(space:$space format:$format after:$after){text next}}")
_PREVIEW_ERASURE = Operation[PreviewErasureErasurePreview]("previewErasure", PreviewErasureErasurePreview, "fragment Page on PageInfo{hasNextPage endCursor}fragment ExcerptFields on Excerpt{memory{id space verbatim}part text whole start end echo}fragment ExcerptPage on ExcerptConnection{nodes{...ExcerptFields}pageInfo{...Page}}query PreviewErasure($target:ForgetTarget!$going:String$staying:String){previewErasure(target:$target){count digest spaces going(first:1000 after:$going){...ExcerptPage}staying(first:1000 after:$staying){...ExcerptPage}}}")
_FIND_PERSON = Operation[FindingFields]("findPerson", FindingFields, "fragment Page on PageInfo{hasNextPage endCursor}fragment FindingFields on PersonFinding{id kind certainty matchedBy space text speaker at count}query FindPerson($person:PersonInput!$after:String){findPerson(person:$person first:1000 after:$after){nodes{...FindingFields}pageInfo{...Page}}}")
_EXPORT_PERSON = Operation[ExportPersonPersonExportPart]("exportPerson", ExportPersonPersonExportPart, "query ExportPerson($findings:[ID!]!$after:String){exportPerson(findings:$findings after:$after){text next}}")
_PREVIEW_UNDO = Operation[PreviewUndoUndoPreview]("previewUndo", PreviewUndoUndoPreview, "fragment ChangeFields on Change{kind why position before{status text}after{id status text verbatim}}query PreviewUndo($target:UndoTarget!$space:String$from:Moment$to:Moment$first:Int!=100){previewUndo(target:$target space:$space from:$from to:$to){count position changes(first:$first){nodes{...ChangeFields}totalCount}dependents(first:$first){nodes{act actor actorName at memory{id text}}totalCount}exposure(first:$first){nodes{recall at actor actorName showed{id}replies{id text}}totalCount}}}")
_PREVIEW_UNDO_REPORT = Operation[PreviewUndoReportUndoPreview]("previewUndo", PreviewUndoReportUndoPreview, "query PreviewUndoReport($target:UndoTarget!$space:String$from:Moment$to:Moment){previewUndo(target:$target space:$space from:$from to:$to){report}}")
_UNDO_REPORT = Operation[UndoReportUndo | None]("pastUndo", UndoReportUndo | None, "query UndoReport($id:ID!){pastUndo(id:$id){report}}")
_PAST_UNDO = Operation[UndoFields | None]("pastUndo", UndoFields | None, "fragment UndoFields on Undo{id count state reason requestedAt lifts undoneBy}query PastUndo($id:ID!){pastUndo(id:$id){...UndoFields}}")
_UNDOS = Operation[UndoFields]("undos", UndoFields, "fragment Page on PageInfo{hasNextPage endCursor}fragment UndoFields on Undo{id count state reason requestedAt lifts undoneBy}query Undos($space:String$order:ListOrder!=OLDEST_FIRST$first:Int!=100$after:String){undos(space:$space order:$order first:$first after:$after){nodes{...UndoFields}pageInfo{...Page}}}")
_CHANGES = Operation[ChangeFields]("changes", ChangeFields, "fragment Page on PageInfo{hasNextPage endCursor}fragment ChangeFields on Change{kind why position before{status text}after{id status text verbatim}}query Changes($space:String$from:Moment$to:Moment$verbatim:Boolean$first:Int!=200$after:String){changes(space:$space from:$from to:$to verbatim:$verbatim first:$first after:$after){nodes{...ChangeFields}pageInfo{...Page}}}")
_UNDO = Operation[UndoFields]("undo", UndoFields, "fragment UndoFields on Undo{id count state reason requestedAt lifts undoneBy}mutation Undo($input:UndoInput!){undo(input:$input){...UndoFields}}")


class Operations(Caller):
    def observe(
        self,
        messages: Sequence[MessageInput | object],
        *,
        conversation: str | None = None,
        defer: bool | None = None,
        import_id: str | None = None,
        space: str | None = None,
        temporary: bool | None = None,
    ) -> CaptureFields:
        """Takes in messages of a conversation. Once it answers, they are durable and recallable. Needs WRITE."""
        return self._call(_OBSERVE, {"input": {"conversation": conversation, "defer": defer, "import_id": import_id, "messages": messages, "space": space, "temporary": temporary}})

    def ingest(
        self,
        documents: list[DocumentInput],
        *,
        import_id: str | None = None,
        space: str | None = None,
    ) -> CaptureFields:
        """Takes in documents, split into passages. A large request is stored a few documents at a time, each whole or not at all, so give them an `externalId` to send it again safely. Needs WRITE."""
        return self._call(_INGEST, {"input": {"documents": documents, "import_id": import_id, "space": space}})

    def remember(
        self,
        text: str,
        *,
        at: datetime | str | None = None,
        external_id: str | None = None,
        import_id: str | None = None,
        kind: MemoryKind | None = None,
        metadata: Any | None = None,
        space: str | None = None,
        speaker: str | None = None,
    ) -> CaptureFields:
        """Takes in one statement as a fact. Policy judges it like any other. Needs WRITE."""
        return self._call(_REMEMBER, {"input": {"at": at, "external_id": external_id, "import_id": import_id, "kind": kind, "metadata": metadata, "space": space, "speaker": speaker, "text": text}})

    def checkpoint(
        self,
        *,
        conversation: str | None = None,
        space: str | None = None,
    ) -> CaptureFields:
        """Draws facts from messages whose extraction was deferred, oldest first. Needs WRITE."""
        return self._call(_CHECKPOINT, {"input": {"conversation": conversation, "space": space}})

    def recall(
        self,
        query: str,
        *,
        at: datetime | str | None = None,
        audience: str | None = None,
        conversation: str | None = None,
        effort: Effort | None = None,
        filter: MemoryFilter | None = None,
        history: list[ChatTurnInput] | None = None,
        limit: int | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        spaces: list[str] | None = None,
        temporary: bool | None = None,
        valid_at: datetime | str | None = None,
    ) -> Recall:
        """Finds what bears on a question, and records in the same step what was shown to whom. Needs READ."""
        return self._call(_RECALL, {"input": {"at": at, "audience": audience, "conversation": conversation, "effort": effort, "filter": filter, "history": history, "limit": limit, "max_tokens": max_tokens, "purpose": purpose, "query": query, "spaces": spaces, "temporary": temporary, "valid_at": valid_at}})

    def context(
        self,
        query: str,
        *,
        at: datetime | str | None = None,
        audience: str | None = None,
        conversation: str | None = None,
        effort: Effort | None = None,
        filter: MemoryFilter | None = None,
        history: list[ChatTurnInput] | None = None,
        limit: int | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        spaces: list[str] | None = None,
        temporary: bool | None = None,
        valid_at: datetime | str | None = None,
    ) -> ContextRecall:
        """Finds what bears on a question, and records in the same step what was shown to whom. Needs READ."""
        return self._call(_CONTEXT, {"input": {"at": at, "audience": audience, "conversation": conversation, "effort": effort, "filter": filter, "history": history, "limit": limit, "max_tokens": max_tokens, "purpose": purpose, "query": query, "spaces": spaces, "temporary": temporary, "valid_at": valid_at}})

    def memory(
        self,
        id: str,
    ) -> Memory | None:
        """Null where there is none that the credential may see."""
        return self._call(_MEMORY, {"id": id})

    def profile(
        self,
        *,
        audience: str | None = None,
        entity: str | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        space: str | None = None,
    ) -> Profile:
        """The current facts of a space, or of one entity in it, grouped. It is computed when asked for, with no language model, and recorded and counted as a recall. Needs READ."""
        return self._call(_PROFILE, {"input": {"audience": audience, "entity": entity, "max_tokens": max_tokens, "purpose": purpose, "space": space}})

    def conversations(
        self,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> Iterator[ConversationsConversation]:
        """A space's conversations that have a readable turn, in the order in which they were begun. Needs READ."""
        return self._pages(_CONVERSATIONS, {"space": space, "order": order, "first": first})

    def turns(
        self,
        conversation: str,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> Iterator[SourcedMemory]:
        """Null where it has no readable turn. Needs READ."""
        return self._pages(_TURNS, {"space": space, "conversation": conversation, "order": order, "first": first})

    def memories(
        self,
        *,
        space: str | None = None,
        filter: MemoryFilter | None = None,
        as_of: int | None = None,
        valid_at: datetime | str | None = None,
        first: int | None = None,
    ) -> Iterator[SourcedMemory]:
        """Oldest first by default. `asOf` replays the ledger to that place; what was erased since stays erased. `validAt` keeps what held in the world at that time, superseded facts included. Without `space`, all that the credential may see."""
        return self._pages(_MEMORIES, {"space": space, "filter": filter, "as_of": as_of, "valid_at": valid_at, "first": first})

    def preview_forget(
        self,
        target: ForgetTarget,
        *,
        first: int | None = None,
    ) -> Iterator[MemoryFields]:
        """The memories that `forget` would erase, and the messages and passages that it would cut for naming its target. `previewErasure` has the words. Needs FORGET."""
        return self._pages(_PREVIEW_FORGET, {"target": target, "first": first})

    def forget(
        self,
        *,
        reason: str,
        target: ForgetTarget,
        expected_count: int | None = None,
        expected_digest: str | None = None,
        requested_by: str | None = None,
    ) -> ForgetErasure:
        """Erases the target, its words in the sources that it came from, and all that derives from it. Under a legal hold it is LEGAL_HOLD, but the request is recorded: the target is hidden at once and erased when the hold lifts. A target that matches nothing is NOT_FOUND. Needs FORGET."""
        return self._call(_FORGET, {"input": {"expected_count": expected_count, "expected_digest": expected_digest, "reason": reason, "requested_by": requested_by, "target": target}})

    def reviews(
        self,
        *,
        space: str | None = None,
        state: ReviewState | None = None,
        first: int | None = None,
    ) -> Iterator[ReviewFields]:
        """By when they were opened, oldest first by default. Needs REVIEW."""
        return self._pages(_REVIEWS, {"space": space, "state": state, "first": first})

    def decide_review(
        self,
        *,
        approve: bool,
        id: str,
        expected_version: int | None = None,
        note: str | None = None,
        text: str | None = None,
    ) -> ReviewFields:
        """Rejecting an admission erases the memory and its words. A review that is no longer open is CONFLICT. Needs REVIEW."""
        return self._call(_DECIDE_REVIEW, {"input": {"approve": approve, "expected_version": expected_version, "id": id, "note": note, "text": text}})

    def events(
        self,
        *,
        space: str | None = None,
        filter: EventFilter | None = None,
        first: int | None = None,
    ) -> Iterator[EventFields]:
        """In ledger order by default. Needs AUDIT."""
        return self._pages(_EVENTS, {"space": space, "filter": filter, "first": first})

    def position(
        self,
    ) -> int:
        """The ledger's last position. Read it before a listing and subscribe after it, and nothing is missed."""
        return self._call(_POSITION, {})

    def viewer(
        self,
    ) -> Viewer:
        """The credential that is asking."""
        return self._call(_VIEWER, {})

    def verify_ledger(
        self,
        *,
        checkpoint: str | None = None,
    ) -> VerifyLedgerVerification:
        """Checks the whole ledger and, given a checkpoint kept elsewhere, that the ledger extends it. Needs AUDIT."""
        return self._call(_VERIFY_LEDGER, {"checkpoint": checkpoint})

    def create_key(
        self,
        *,
        name: str,
        permissions: list[Permission],
        expires_at: datetime | str | None = None,
        spaces: list[str] | None = None,
    ) -> CreateKeyIssuedKey:
        """A key grants no more than its maker holds, and expires no later. Needs ADMIN."""
        return self._call(_CREATE_KEY, {"input": {"expires_at": expires_at, "name": name, "permissions": permissions, "spaces": spaces}})

    def create_token(
        self,
        *,
        lifetime_seconds: int | None = None,
        permissions: list[Permission] | None = None,
        space: str | None = None,
        spaces: list[SpaceRightsInput] | None = None,
    ) -> CreateTokenIssuedToken:
        """A short-lived token for some spaces, which a backend hands to its frontend. It acts as the key that asked for it, holds no more, and ends when that key does. Only a key may ask."""
        return self._call(_CREATE_TOKEN, {"input": {"lifetime_seconds": lifetime_seconds, "permissions": permissions, "space": space, "spaces": spaces}})

    def create_tenant(
        self,
        name: str,
        *,
        server: str | None = None,
    ) -> CreateTenantIssuedKey:
        """For the operator's key alone."""
        return self._call(_CREATE_TENANT, {"input": {"name": name, "server": server}})

    def passport(
        self,
        *,
        space: str | None = None,
        format: PassportFormat | None = None,
        after: str | None = None,
    ) -> PassportPart:
        """One part of a space's passport. The parts' `text`, joined in order, is the file. It holds nothing that is held, withheld or erased, and each part is an event in the ledger. Needs READ."""
        return self._call(_PASSPORT, {"space": space, "format": format, "after": after})

    def preview_erasure(
        self,
        target: ForgetTarget,
        *,
        going: str | None = None,
        staying: str | None = None,
    ) -> PreviewErasureErasurePreview:
        """Every span that `forget` would take, and the other places that say the same and would stay. Needs FORGET."""
        return self._call(_PREVIEW_ERASURE, {"target": target, "going": going, "staying": staying})

    def find_person(
        self,
        person: PersonInput,
    ) -> Iterator[FindingFields]:
        """Every place in the tenant that may be about one person, held and withheld words too, in the order in which they were stored. Pass the `id` of those that are theirs to `exportPerson`, and to `forget` as `findings`. It reads the whole tenant, and is recorded as `person.searched`. Needs REVIEW and AUDIT, over all spaces."""
        return self._pages(_FIND_PERSON, {"person": person})

    def export_person(
        self,
        findings: list[str],
        *,
        after: str | None = None,
    ) -> ExportPersonPersonExportPart:
        """One part of a JSON file of all that is held at these findings, in any status, with who was shown what. Of other people's messages it holds only the sentences that are among the findings. Each part is recorded as `person.exported`. Needs REVIEW and AUDIT, over all spaces."""
        return self._call(_EXPORT_PERSON, {"findings": findings, "after": after})

    def preview_undo(
        self,
        target: UndoTarget,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
        first: int | None = None,
    ) -> PreviewUndoUndoPreview:
        """What `undo` would change, what others did on the strength of those writes, and who was shown them. Each request works it out anew: to page through a fixed one, pass its `position` as `to`. Needs REVIEW."""
        return self._call(_PREVIEW_UNDO, {"target": target, "space": space, "from_": from_, "to": to, "first": first})

    def preview_undo_report(
        self,
        target: UndoTarget,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
    ) -> PreviewUndoReportUndoPreview:
        """What `undo` would change, what others did on the strength of those writes, and who was shown them. Each request works it out anew: to page through a fixed one, pass its `position` as `to`. Needs REVIEW."""
        return self._call(_PREVIEW_UNDO_REPORT, {"target": target, "space": space, "from_": from_, "to": to})

    def undo_report(
        self,
        id: str,
    ) -> UndoReportUndo | None:
        """Null where there is none that the credential may see. Needs REVIEW or AUDIT."""
        return self._call(_UNDO_REPORT, {"id": id})

    def past_undo(
        self,
        id: str,
    ) -> UndoFields | None:
        """Null where there is none that the credential may see. Needs REVIEW or AUDIT."""
        return self._call(_PAST_UNDO, {"id": id})

    def undos(
        self,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> Iterator[UndoFields]:
        """Oldest first by default. One that spans several spaces is listed only without `space`. Needs REVIEW or AUDIT."""
        return self._pages(_UNDOS, {"space": space, "order": order, "first": first})

    def changes(
        self,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
        verbatim: bool | None = None,
        first: int | None = None,
    ) -> Iterator[ChangeFields]:
        """What a space learned, changed and dropped after one moment and up to another, oldest memory first. What came and went in between is left out. Needs READ, REVIEW or AUDIT."""
        return self._pages(_CHANGES, {"space": space, "from_": from_, "to": to, "verbatim": verbatim, "first": first})

    def undo(
        self,
        *,
        reason: str,
        target: UndoTarget,
        expected_count: int | None = None,
        from_: Moment | None = None,
        space: str | None = None,
        to: Moment | None = None,
    ) -> UndoFields:
        """Leaves memory as if the target had never been written, and destroys nothing: what it replaced is current again, and what it confirmed is held again. A legal hold does not block it. Needs REVIEW."""
        return self._call(_UNDO, {"input": {"expected_count": expected_count, "from_": from_, "reason": reason, "space": space, "target": target, "to": to}})


class AsyncOperations(AsyncCaller):
    async def observe(
        self,
        messages: Sequence[MessageInput | object],
        *,
        conversation: str | None = None,
        defer: bool | None = None,
        import_id: str | None = None,
        space: str | None = None,
        temporary: bool | None = None,
    ) -> CaptureFields:
        """Takes in messages of a conversation. Once it answers, they are durable and recallable. Needs WRITE."""
        return await self._call(_OBSERVE, {"input": {"conversation": conversation, "defer": defer, "import_id": import_id, "messages": messages, "space": space, "temporary": temporary}})

    async def ingest(
        self,
        documents: list[DocumentInput],
        *,
        import_id: str | None = None,
        space: str | None = None,
    ) -> CaptureFields:
        """Takes in documents, split into passages. A large request is stored a few documents at a time, each whole or not at all, so give them an `externalId` to send it again safely. Needs WRITE."""
        return await self._call(_INGEST, {"input": {"documents": documents, "import_id": import_id, "space": space}})

    async def remember(
        self,
        text: str,
        *,
        at: datetime | str | None = None,
        external_id: str | None = None,
        import_id: str | None = None,
        kind: MemoryKind | None = None,
        metadata: Any | None = None,
        space: str | None = None,
        speaker: str | None = None,
    ) -> CaptureFields:
        """Takes in one statement as a fact. Policy judges it like any other. Needs WRITE."""
        return await self._call(_REMEMBER, {"input": {"at": at, "external_id": external_id, "import_id": import_id, "kind": kind, "metadata": metadata, "space": space, "speaker": speaker, "text": text}})

    async def checkpoint(
        self,
        *,
        conversation: str | None = None,
        space: str | None = None,
    ) -> CaptureFields:
        """Draws facts from messages whose extraction was deferred, oldest first. Needs WRITE."""
        return await self._call(_CHECKPOINT, {"input": {"conversation": conversation, "space": space}})

    async def recall(
        self,
        query: str,
        *,
        at: datetime | str | None = None,
        audience: str | None = None,
        conversation: str | None = None,
        effort: Effort | None = None,
        filter: MemoryFilter | None = None,
        history: list[ChatTurnInput] | None = None,
        limit: int | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        spaces: list[str] | None = None,
        temporary: bool | None = None,
        valid_at: datetime | str | None = None,
    ) -> Recall:
        """Finds what bears on a question, and records in the same step what was shown to whom. Needs READ."""
        return await self._call(_RECALL, {"input": {"at": at, "audience": audience, "conversation": conversation, "effort": effort, "filter": filter, "history": history, "limit": limit, "max_tokens": max_tokens, "purpose": purpose, "query": query, "spaces": spaces, "temporary": temporary, "valid_at": valid_at}})

    async def context(
        self,
        query: str,
        *,
        at: datetime | str | None = None,
        audience: str | None = None,
        conversation: str | None = None,
        effort: Effort | None = None,
        filter: MemoryFilter | None = None,
        history: list[ChatTurnInput] | None = None,
        limit: int | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        spaces: list[str] | None = None,
        temporary: bool | None = None,
        valid_at: datetime | str | None = None,
    ) -> ContextRecall:
        """Finds what bears on a question, and records in the same step what was shown to whom. Needs READ."""
        return await self._call(_CONTEXT, {"input": {"at": at, "audience": audience, "conversation": conversation, "effort": effort, "filter": filter, "history": history, "limit": limit, "max_tokens": max_tokens, "purpose": purpose, "query": query, "spaces": spaces, "temporary": temporary, "valid_at": valid_at}})

    async def memory(
        self,
        id: str,
    ) -> Memory | None:
        """Null where there is none that the credential may see."""
        return await self._call(_MEMORY, {"id": id})

    async def profile(
        self,
        *,
        audience: str | None = None,
        entity: str | None = None,
        max_tokens: int | None = None,
        purpose: str | None = None,
        space: str | None = None,
    ) -> Profile:
        """The current facts of a space, or of one entity in it, grouped. It is computed when asked for, with no language model, and recorded and counted as a recall. Needs READ."""
        return await self._call(_PROFILE, {"input": {"audience": audience, "entity": entity, "max_tokens": max_tokens, "purpose": purpose, "space": space}})

    def conversations(
        self,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> AsyncIterator[ConversationsConversation]:
        """A space's conversations that have a readable turn, in the order in which they were begun. Needs READ."""
        return self._pages(_CONVERSATIONS, {"space": space, "order": order, "first": first})

    def turns(
        self,
        conversation: str,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> AsyncIterator[SourcedMemory]:
        """Null where it has no readable turn. Needs READ."""
        return self._pages(_TURNS, {"space": space, "conversation": conversation, "order": order, "first": first})

    def memories(
        self,
        *,
        space: str | None = None,
        filter: MemoryFilter | None = None,
        as_of: int | None = None,
        valid_at: datetime | str | None = None,
        first: int | None = None,
    ) -> AsyncIterator[SourcedMemory]:
        """Oldest first by default. `asOf` replays the ledger to that place; what was erased since stays erased. `validAt` keeps what held in the world at that time, superseded facts included. Without `space`, all that the credential may see."""
        return self._pages(_MEMORIES, {"space": space, "filter": filter, "as_of": as_of, "valid_at": valid_at, "first": first})

    def preview_forget(
        self,
        target: ForgetTarget,
        *,
        first: int | None = None,
    ) -> AsyncIterator[MemoryFields]:
        """The memories that `forget` would erase, and the messages and passages that it would cut for naming its target. `previewErasure` has the words. Needs FORGET."""
        return self._pages(_PREVIEW_FORGET, {"target": target, "first": first})

    async def forget(
        self,
        *,
        reason: str,
        target: ForgetTarget,
        expected_count: int | None = None,
        expected_digest: str | None = None,
        requested_by: str | None = None,
    ) -> ForgetErasure:
        """Erases the target, its words in the sources that it came from, and all that derives from it. Under a legal hold it is LEGAL_HOLD, but the request is recorded: the target is hidden at once and erased when the hold lifts. A target that matches nothing is NOT_FOUND. Needs FORGET."""
        return await self._call(_FORGET, {"input": {"expected_count": expected_count, "expected_digest": expected_digest, "reason": reason, "requested_by": requested_by, "target": target}})

    def reviews(
        self,
        *,
        space: str | None = None,
        state: ReviewState | None = None,
        first: int | None = None,
    ) -> AsyncIterator[ReviewFields]:
        """By when they were opened, oldest first by default. Needs REVIEW."""
        return self._pages(_REVIEWS, {"space": space, "state": state, "first": first})

    async def decide_review(
        self,
        *,
        approve: bool,
        id: str,
        expected_version: int | None = None,
        note: str | None = None,
        text: str | None = None,
    ) -> ReviewFields:
        """Rejecting an admission erases the memory and its words. A review that is no longer open is CONFLICT. Needs REVIEW."""
        return await self._call(_DECIDE_REVIEW, {"input": {"approve": approve, "expected_version": expected_version, "id": id, "note": note, "text": text}})

    def events(
        self,
        *,
        space: str | None = None,
        filter: EventFilter | None = None,
        first: int | None = None,
    ) -> AsyncIterator[EventFields]:
        """In ledger order by default. Needs AUDIT."""
        return self._pages(_EVENTS, {"space": space, "filter": filter, "first": first})

    async def position(
        self,
    ) -> int:
        """The ledger's last position. Read it before a listing and subscribe after it, and nothing is missed."""
        return await self._call(_POSITION, {})

    async def viewer(
        self,
    ) -> Viewer:
        """The credential that is asking."""
        return await self._call(_VIEWER, {})

    async def verify_ledger(
        self,
        *,
        checkpoint: str | None = None,
    ) -> VerifyLedgerVerification:
        """Checks the whole ledger and, given a checkpoint kept elsewhere, that the ledger extends it. Needs AUDIT."""
        return await self._call(_VERIFY_LEDGER, {"checkpoint": checkpoint})

    async def create_key(
        self,
        *,
        name: str,
        permissions: list[Permission],
        expires_at: datetime | str | None = None,
        spaces: list[str] | None = None,
    ) -> CreateKeyIssuedKey:
        """A key grants no more than its maker holds, and expires no later. Needs ADMIN."""
        return await self._call(_CREATE_KEY, {"input": {"expires_at": expires_at, "name": name, "permissions": permissions, "spaces": spaces}})

    async def create_token(
        self,
        *,
        lifetime_seconds: int | None = None,
        permissions: list[Permission] | None = None,
        space: str | None = None,
        spaces: list[SpaceRightsInput] | None = None,
    ) -> CreateTokenIssuedToken:
        """A short-lived token for some spaces, which a backend hands to its frontend. It acts as the key that asked for it, holds no more, and ends when that key does. Only a key may ask."""
        return await self._call(_CREATE_TOKEN, {"input": {"lifetime_seconds": lifetime_seconds, "permissions": permissions, "space": space, "spaces": spaces}})

    async def create_tenant(
        self,
        name: str,
        *,
        server: str | None = None,
    ) -> CreateTenantIssuedKey:
        """For the operator's key alone."""
        return await self._call(_CREATE_TENANT, {"input": {"name": name, "server": server}})

    async def passport(
        self,
        *,
        space: str | None = None,
        format: PassportFormat | None = None,
        after: str | None = None,
    ) -> PassportPart:
        """One part of a space's passport. The parts' `text`, joined in order, is the file. It holds nothing that is held, withheld or erased, and each part is an event in the ledger. Needs READ."""
        return await self._call(_PASSPORT, {"space": space, "format": format, "after": after})

    async def preview_erasure(
        self,
        target: ForgetTarget,
        *,
        going: str | None = None,
        staying: str | None = None,
    ) -> PreviewErasureErasurePreview:
        """Every span that `forget` would take, and the other places that say the same and would stay. Needs FORGET."""
        return await self._call(_PREVIEW_ERASURE, {"target": target, "going": going, "staying": staying})

    def find_person(
        self,
        person: PersonInput,
    ) -> AsyncIterator[FindingFields]:
        """Every place in the tenant that may be about one person, held and withheld words too, in the order in which they were stored. Pass the `id` of those that are theirs to `exportPerson`, and to `forget` as `findings`. It reads the whole tenant, and is recorded as `person.searched`. Needs REVIEW and AUDIT, over all spaces."""
        return self._pages(_FIND_PERSON, {"person": person})

    async def export_person(
        self,
        findings: list[str],
        *,
        after: str | None = None,
    ) -> ExportPersonPersonExportPart:
        """One part of a JSON file of all that is held at these findings, in any status, with who was shown what. Of other people's messages it holds only the sentences that are among the findings. Each part is recorded as `person.exported`. Needs REVIEW and AUDIT, over all spaces."""
        return await self._call(_EXPORT_PERSON, {"findings": findings, "after": after})

    async def preview_undo(
        self,
        target: UndoTarget,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
        first: int | None = None,
    ) -> PreviewUndoUndoPreview:
        """What `undo` would change, what others did on the strength of those writes, and who was shown them. Each request works it out anew: to page through a fixed one, pass its `position` as `to`. Needs REVIEW."""
        return await self._call(_PREVIEW_UNDO, {"target": target, "space": space, "from_": from_, "to": to, "first": first})

    async def preview_undo_report(
        self,
        target: UndoTarget,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
    ) -> PreviewUndoReportUndoPreview:
        """What `undo` would change, what others did on the strength of those writes, and who was shown them. Each request works it out anew: to page through a fixed one, pass its `position` as `to`. Needs REVIEW."""
        return await self._call(_PREVIEW_UNDO_REPORT, {"target": target, "space": space, "from_": from_, "to": to})

    async def undo_report(
        self,
        id: str,
    ) -> UndoReportUndo | None:
        """Null where there is none that the credential may see. Needs REVIEW or AUDIT."""
        return await self._call(_UNDO_REPORT, {"id": id})

    async def past_undo(
        self,
        id: str,
    ) -> UndoFields | None:
        """Null where there is none that the credential may see. Needs REVIEW or AUDIT."""
        return await self._call(_PAST_UNDO, {"id": id})

    def undos(
        self,
        *,
        space: str | None = None,
        order: ListOrder | None = None,
        first: int | None = None,
    ) -> AsyncIterator[UndoFields]:
        """Oldest first by default. One that spans several spaces is listed only without `space`. Needs REVIEW or AUDIT."""
        return self._pages(_UNDOS, {"space": space, "order": order, "first": first})

    def changes(
        self,
        *,
        space: str | None = None,
        from_: Moment | None = None,
        to: Moment | None = None,
        verbatim: bool | None = None,
        first: int | None = None,
    ) -> AsyncIterator[ChangeFields]:
        """What a space learned, changed and dropped after one moment and up to another, oldest memory first. What came and went in between is left out. Needs READ, REVIEW or AUDIT."""
        return self._pages(_CHANGES, {"space": space, "from_": from_, "to": to, "verbatim": verbatim, "first": first})

    async def undo(
        self,
        *,
        reason: str,
        target: UndoTarget,
        expected_count: int | None = None,
        from_: Moment | None = None,
        space: str | None = None,
        to: Moment | None = None,
    ) -> UndoFields:
        """Leaves memory as if the target had never been written, and destroys nothing: what it replaced is current again, and what it confirmed is held again. A legal hold does not block it. Needs REVIEW."""
        return await self._call(_UNDO, {"input": {"expected_count": expected_count, "from_": from_, "reason": reason, "space": space, "target": target, "to": to}})
