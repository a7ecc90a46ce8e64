schema: schema/*.graphql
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
        Memory: ../../core/ledger/records.ts#Memory
        Source: ../../core/memories/evidence.ts#SourceView
        Evidence: ../../core/memories/evidence.ts#Citation
        Review: ../../core/ledger/records.ts#Review
        Erasure: ../../core/ledger/records.ts#Erasure
        Entity: ../../core/entities/read.ts#EntityView
        Relation: ../../core/entities/read.ts#RelationView
        EntityPath: ../../core/graph/web.ts#EntityPath
        GraphEntity: ../explore/index.ts#ExploredEntity
        GraphRelation: ../explore/index.ts#ExploredRelation
        ProvenanceNode: ../../core/graph/provenance.ts#ProvenanceNode
        Hold: ../../core/ledger/records.ts#Hold
        Consent: ../../core/ledger/records.ts#Consent
        Policy: ../../core/ledger/records.ts#PolicyVersion
        PolicySimulation: ../../core/policy/simulate.ts#Simulation
        PolicyDifference: ../../core/policy/simulate.ts#PolicyDifference
        ErasureConnection: ../../core/pages.ts#Page<ErasureModel>
        HoldConnection: ../../core/pages.ts#Page<HoldModel>
        ConsentConnection: ../../core/pages.ts#Page<ConsentModel>
        PolicyConnection: ../../core/pages.ts#Page<PolicyVersionModel>
        PolicyDifferenceConnection: ../../core/pages.ts#Page<PolicyDifferenceModel>
        Key: ../../core/ledger/records.ts#Key
        Space: ../../core/ledger/records.ts#Space
        Event: ../../core/audit/events.ts#EventView
        ReviewEvent: ../../core/audit/events.ts#EventView
        GovernanceEvent: ../../core/audit/events.ts#EventView
        PolicyEvent: ../../core/audit/events.ts#EventView
        HoldEvent: ../../core/audit/events.ts#EventView
        ConsentEvent: ../../core/audit/events.ts#EventView
        ErasureEvent: ../../core/audit/events.ts#EventView
        KeyEvent: ../../core/audit/events.ts#EventView
        PastRecall: ../../core/audit/seen.ts#PastRecall
        Reader: ../../core/audit/seen.ts#Reader
        ReaderConnection: ../../core/pages.ts#Page<ReaderModel>
        RecallItem: ../../core/recall/recall.ts#RecallItem
        Viewer: ../../core/access/scope.ts#Scope
        MemoryConnection: ../../core/pages.ts#Page<MemoryModel>
        EvidenceConnection: ../../core/pages.ts#Page<CitationModel>
        ReviewConnection: ../../core/pages.ts#Page<ReviewModel>
        EventConnection: ../../core/pages.ts#Page<EventViewModel>
        SpaceConnection: ../../core/pages.ts#Page<SpaceModel>
        KeyConnection: ../../core/pages.ts#Page<KeyModel>
        EntityConnection: ../../core/pages.ts#Page<EntityViewModel>
        Reconciler: ../../core/reconciler/weights.ts#ReconcilerView
        ReconcilerWeights: ../../core/reconciler/types.ts#WeightsState
        ReconcilerDifference: ../../core/reconciler/differences.ts#Difference
        ReconcilerDifferenceConnection: ../../core/pages.ts#Page<DifferenceModel>
        RelationConnection: ../../core/pages.ts#Page<RelationViewModel>
  clients/generated/operations.ts:
    documents: clients/**/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      documentMode: string
      onlyOperationTypes: true
      avoidOptionals: { field: true }
