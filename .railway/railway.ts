// Memtrail on Railway, whose CLI reads this file: see docs/deployment.md.
import { defineRailway, project, service, volume } from 'railway/iac';

// Without this, applying the file would delete the project's other services.
export const partial = 'memtrail';

export default defineRailway(() => {
  const data = volume('memtrail-data');
  const memtrail = service('memtrail', {
    build: { builder: 'DOCKERFILE', dockerfilePath: 'Dockerfile' },
    // It takes the place of the image's entry point, and only a shell expands the variable.
    start: '/bin/sh -c "exec tini -s -- memtrail serve --port ${PORT:-4780}"',
    // Railway mounts volumes for root alone.
    env: { RAILWAY_RUN_UID: '0' },
    volumeMounts: { '/data': data },
    healthcheck: '/readyz',
    healthcheckTimeout: 600,
    deploy: {
      requiredMountPath: '/data',
      drainingSeconds: 45,
      restartPolicyType: 'ON_FAILURE',
      restartPolicyMaxRetries: 10,
    },
  });
  return project('memtrail', { resources: [memtrail, data] });
});
