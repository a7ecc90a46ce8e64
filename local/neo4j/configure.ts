import { copyFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateDir, writePrivateFile } from '../private-files.ts';

/** Sizes as the JVM spells them: `512m`, `2g`. */
export interface Neo4jMemory {
  heap: string;
  pageCache: string;
}

export const DEFAULT_MEMORY: Neo4jMemory = { heap: '1g', pageCache: '384m' };

/** Neo4j finds procedures only in `plugins/`, though these jars are on the class path too. */
const PLUGINS = /^org\.neo4j\.gds\.proc-(catalog|centrality|common|community|misc|path-finding|similarity|sysinfo)-\d/;

/** Where the server listens, and where it tells its clients to find it. */
interface Ports {
  port: number;
  advertised: number;
}

const neo4jConf = ({ port, advertised }: Ports, pageCache: string): string => `# Written by Memtrail at each start.
server.default_listen_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:${port}
server.bolt.advertised_address=127.0.0.1:${advertised}
server.http.enabled=false
server.memory.pagecache.size=${pageCache}
db.query.default_language=CYPHER_25
dbms.security.procedures.unrestricted=gds.*

# Nothing is reported, and no query can reach a file or the network.
dbms.usage_report.enabled=false
dbms.fleet_manager.enabled=false
server.bolt.telemetry.enabled=false
client.allow_telemetry=false
dbms.security.allow_csv_import_from_file_urls=false
internal.dbms.cypher_ip_blocklist=0.0.0.0/0,::/0

# Old transaction logs would keep what has been erased.
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none

# Otherwise a query is planned anew for each size of each list that it is given, at up to a second a time.
internal.cypher.use_parameter_size=false

# By default, stopping waits ten seconds for idle connections.
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
`;

// WARN, because GDS logs some eighty lines for each call at INFO. The server's own few lines tell when it is up.
const logConf = (name: string, serverLevel: 'INFO' | 'WARN'): string => `<Configuration status="ERROR">
  <Appenders>
    <RollingRandomAccessFile name="File" fileName="\${config:server.directories.logs}/${name}"
        filePattern="$\${config:server.directories.logs}/${name}.%i">
      <PatternLayout pattern="%d{ISO8601} %p %m%n"/>
      <Policies><SizeBasedTriggeringPolicy size="5 MB"/></Policies>
      <DefaultRolloverStrategy max="2"/>
    </RollingRandomAccessFile>
  </Appenders>
  <Loggers>
    <Root level="WARN"><AppenderRef ref="File"/></Root>
    <Logger name="org.neo4j.server" level="${serverLevel}"/>
  </Loggers>
</Configuration>
`;

/** Writes everything in a Neo4j home but its data. */
export async function configure(
  dir: string,
  jarsDir: string,
  ports: Ports,
  memory: Neo4jMemory,
  settings: readonly string[] = [],
): Promise<void> {
  await rm(join(dir, 'plugins'), { recursive: true, force: true });
  for (const folder of ['conf', 'data', 'logs', 'plugins']) await makePrivateDir(join(dir, folder));
  await writePrivateFile(join(dir, 'conf', 'neo4j.conf'), [neo4jConf(ports, memory.pageCache), ...settings].join('\n'));
  await writePrivateFile(join(dir, 'conf', 'user-logs.xml'), logConf('neo4j.log', 'INFO'));
  await writePrivateFile(join(dir, 'conf', 'server-logs.xml'), logConf('debug.log', 'WARN'));
  for (const jar of await readdir(jarsDir)) {
    if (PLUGINS.test(jar)) await copyFile(join(jarsDir, jar), join(dir, 'plugins', jar));
  }
}
