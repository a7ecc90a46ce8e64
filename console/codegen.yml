# Paths count from the repository's root.
schema: schema/*.graphql
documents: console/**/*.graphql
generates:
  console/generated/operations.ts:
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      useTypeImports: true
      enumsAsTypes: true
      strictScalars: true
      skipTypename: true
      documentMode: string
      onlyOperationTypes: true
      disableDescriptions: true
      avoidOptionals: { field: true }
      scalars:
        DateTime: string
        JSON: unknown
        Position: number
