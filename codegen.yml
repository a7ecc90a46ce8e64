# For scripts/codegen.js. `documents` names a folder of operations.
config:
  useTypeImports: true
  enumsAsTypes: true
  strictScalars: true
  skipTypename: true
  scalars:
    DateTime: string
    JSON: unknown
    Position: number
generates:
  api/generated/resolvers.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      contextType: ../context.ts#Context
      mapperTypeSuffix: Model
      avoidOptionals: { defaultValue: true }
      mappers:
        Memory: ../../core/base/records.ts#Memory
        Source: ../../core/queries/memories/evidence.ts#SourceView
        Evidence: ../../core/queries/memories/evidence.ts#Citation
        Review: ../../core/base/records.ts#Review
        Erasure: ../../core/base/records.ts#Erasure
        Undo: ../../core/base/records.ts#Undo
        UndoPreview: ../../core/commands/undo/undo.ts#UndoPreview
        Change: ../../core/queries/changes.ts#Change
        Dependent: ../../core/rules/undo/reviews.ts#Dependent
        Exposure: ../../core/queries/undo/exposure.ts#Exposure
        UndoConnection: ../../core/base/pages.ts#Page<UndoModel>
        ChangeConnection: ../../core/base/pages.ts#Page<ChangeModel>
        DependentConnection: ../../core/base/pages.ts#Page<DependentModel>
        ExposureConnection: ../../core/base/pages.ts#Page<ExposureModel>
        Entity: ../../core/queries/entities.ts#EntityView
        Relation: ../../core/queries/entities.ts#RelationView
        EntityPath: ../../core/queries/graph/web.ts#EntityPath
        GraphEntity: ../explore/index.ts#ExploredEntity
        GraphRelation: ../explore/index.ts#ExploredRelation
        ProvenanceNode: ../../core/queries/graph/provenance.ts#ProvenanceNode
        ErasurePreview: ../../core/queries/preview-forget.ts#ErasurePreview
        Excerpt: ../../core/queries/erasure-plan.ts#Excerpt
        ExcerptConnection: ../../core/base/pages.ts#Page<ExcerptModel>
        PersonFinding: ../../core/commands/find-person.ts#Finding
        PersonFindingConnection: ../../core/base/pages.ts#Page<FindingModel>
        Hold: ../../core/base/records.ts#Hold
        Consent: ../../core/base/records.ts#Consent
        Policy: ../../core/base/records.ts#PolicyVersion
        PolicySimulation: ../../core/queries/policy/simulate.ts#Simulation
        PolicyDifference: ../../core/queries/policy/simulate.ts#PolicyDifference
        ErasureConnection: ../../core/base/pages.ts#Page<ErasureModel>
        HoldConnection: ../../core/base/pages.ts#Page<HoldModel>
        ConsentConnection: ../../core/base/pages.ts#Page<ConsentModel>
        PolicyConnection: ../../core/base/pages.ts#Page<PolicyVersionModel>
        PolicyDifferenceConnection: ../../core/base/pages.ts#Page<PolicyDifferenceModel>
        Key: ../../core/base/records.ts#Key
        Space: ../../core/base/records.ts#Space
        Event: ../../core/queries/audit/events.ts#EventView
        ReviewEvent: ../../core/queries/audit/events.ts#EventView
        GovernanceEvent: ../../core/queries/audit/events.ts#EventView
        PolicyEvent: ../../core/queries/audit/events.ts#EventView
        HoldEvent: ../../core/queries/audit/events.ts#EventView
        ConsentEvent: ../../core/queries/audit/events.ts#EventView
        ErasureEvent: ../../core/queries/audit/events.ts#EventView
        KeyEvent: ../../core/queries/audit/events.ts#EventView
        PastRecall: ../../core/queries/audit/seen.ts#PastRecall
        Reader: ../../core/queries/audit/seen.ts#Reader
        ReaderConnection: ../../core/base/pages.ts#Page<ReaderModel>
        Conversation: ../../core/queries/conversations.ts#Conversation
        ConversationConnection: ../../core/base/pages.ts#Page<ConversationModel>
        RecallItem: ../../core/commands/recall/recall.ts#RecallItem
        Viewer: ../../core/base/scope.ts#Scope
        MemoryConnection: ../../core/base/pages.ts#Page<MemoryModel>
        EvidenceConnection: ../../core/base/pages.ts#Page<CitationModel>
        ReviewConnection: ../../core/base/pages.ts#Page<ReviewModel>
        EventConnection: ../../core/base/pages.ts#Page<EventViewModel>
        SpaceConnection: ../../core/base/pages.ts#Page<SpaceModel>
        KeyConnection: ../../core/base/pages.ts#Page<KeyModel>
        EntityConnection: ../../core/base/pages.ts#Page<EntityViewModel>
        Reconciler: ../../core/queries/reconciler/weights.ts#ReconcilerView
        ReconcilerWeights: ../../core/base/reconciler.ts#WeightsState
        ReconcilerDifference: ../../core/queries/reconciler/differences.ts#Difference
        ReconcilerDifferenceConnection: ../../core/base/pages.ts#Page<DifferenceModel>
        RelationConnection: ../../core/base/pages.ts#Page<RelationViewModel>
  clients/generated/operations.ts:
    documents: clients
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      documentMode: string
      onlyOperationTypes: true
      avoidOptionals: { field: true }
  console/generated/operations.ts:
    documents: console
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      documentMode: string
      onlyOperationTypes: true
      disableDescriptions: true
      avoidOptionals: { field: true }
  clients/python/memtrail/generated.py:
    documents: clients/sdk
    plugins: [./codegen-python.js]
    config:
      inputs:
        ObserveInput.messages: Sequence[MessageInput | object]
