const INSTALL = {
  java: {
    Linux: 'sudo apt install openjdk-21-jre-headless, or sudo dnf install java-21-openjdk-headless',
    macOS: 'brew install openjdk@21',
    Windows: 'winget install EclipseAdoptium.Temurin.21.JRE',
    Other: 'download it from https://adoptium.net, and set JAVA_HOME to its folder',
  },
  maven: {
    Linux: 'sudo apt install maven, or sudo dnf install maven',
    macOS: 'brew install maven',
    Windows: 'scoop install maven, or choco install maven',
    Other: 'download it from https://maven.apache.org, and put its bin folder on the PATH',
  },
};

/** How to get a missing program, a line for each system. */
export function howToInstall(program: keyof typeof INSTALL): string {
  const lines = Object.entries(INSTALL[program]).map(([system, how]) => `  ${`${system}:`.padEnd(9)}${how}`);
  return [...lines, 'Or set NEO4J_URI to a Neo4j with GDS that you already run.'].join('\n');
}
