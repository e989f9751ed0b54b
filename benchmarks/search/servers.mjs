// Each package is published by the maker of the product, or is one of the protocol's reference servers.
// `description` is what a user would write in their config. Every credential is a dummy.
const reference = '@modelcontextprotocol/server'

export const servers = {
  filesystem: { package: `${reference}-filesystem`, version: '2026.8.31', description: 'Local files', args: ['.'] },
  memory: { package: `${reference}-memory`, version: '2026.8.31', description: 'Knowledge graph' },
  github: { package: `${reference}-github`, version: '2025.4.8', description: 'Repositories, issues, pull requests' },
  slack: {
    package: `${reference}-slack`,
    version: '2025.4.25',
    description: 'Team chat',
    env: { SLACK_BOT_TOKEN: 'dummy', SLACK_TEAM_ID: 'dummy' },
  },
  maps: {
    package: `${reference}-google-maps`,
    version: '0.6.2',
    description: 'Places and routes',
    env: { GOOGLE_MAPS_API_KEY: 'dummy' },
  },
  playwright: { package: '@playwright/mcp', version: '0.0.83', description: 'Browser automation' },
  notion: {
    package: '@notionhq/notion-mcp-server',
    version: '2.5.2',
    description: 'Wiki pages and databases',
    env: { NOTION_TOKEN: 'dummy' },
  },
  supabase: {
    package: '@supabase/mcp-server-supabase',
    version: '0.13.0',
    description: 'Hosted Postgres projects',
    // Every feature but `docs`, whose tool cannot be listed offline.
    args: ['--features=account,branching,database,debugging,development,functions,storage'],
    env: { SUPABASE_ACCESS_TOKEN: 'dummy' },
  },
  hubspot: {
    package: '@hubspot/mcp-server',
    version: '0.4.0',
    description: 'CRM',
    env: { PRIVATE_APP_ACCESS_TOKEN: 'dummy' },
  },
  xero: {
    package: '@xeroapi/xero-mcp-server',
    version: '0.0.17',
    description: 'Accounting and payroll',
    env: { XERO_CLIENT_BEARER_TOKEN: 'dummy' },
  },
  tavily: { package: 'tavily-mcp', version: '0.2.22', description: 'Web search', env: { TAVILY_API_KEY: 'dummy' } },
  pinecone: {
    package: '@pinecone-database/mcp',
    version: '0.3.0',
    description: 'Vector database',
    env: { PINECONE_API_KEY: 'dummy' },
  },
  charts: { package: '@antv/mcp-server-chart', version: '0.9.10', description: 'Charts and diagrams' },
}
