/**
 * Well-known products, under the names of their kind. A concern that asks about a kind is answered by a decision that
 * names only the product; never the other way round. A product whose name is also an everyday word is left out.
 */
export const PRODUCTS: Readonly<Record<string, string>> = {
  "database, data store": `postgres, postgresql, mysql, mariadb, sqlite, sql server, mongodb, documentdb, dynamodb, firestore,
    cassandra, cockroachdb, clickhouse, rocksdb, rds, indexeddb, supabase`,
  "orm, data access": "prisma, drizzle, typeorm, hibernate, ef core, entity framework, sqlalchemy, activerecord, gorm",
  "cache store, cache server": "redis, valkey, memcached, elasticache",
  "search engine, full text search": "elasticsearch, opensearch, solr, meilisearch, typesense, algolia, lucene",
  "object storage, blob storage, file storage": "s3, gcs, minio, azure blob",
  "message queue, message broker, event bus": "kafka, rabbitmq, sqs, activemq, pulsar, kinesis, eventbridge",
  "job queue, background job, task queue": "celery, sidekiq, bullmq, hangfire, pg-boss, resque",
  "api style, api protocol": "rest api, grpc, graphql, json-rpc, trpc, soap",
  "serialization, wire format": "protobuf, avro, msgpack, cbor, flatbuffers",
  "programming language": "typescript, javascript, python, golang, kotlin, java, ruby, php, elixir, scala",
  "frontend framework, ui framework, ui library": `react, preact, vue, angular, svelte, sveltekit, astro, nextjs, next js, nuxt,
    htmx, vanilla js, blazor, flutter, swiftui`,
  "web framework, backend framework":
    "django, flask, fastapi, spring boot, asp net, nestjs, fastify, laravel, axum, hono",
  "css framework, component library": "tailwind, material ui, mui, chakra, shadcn, bulma",
  "state management": "redux, zustand, mobx, pinia, tanstack query",
  "charting library, chart library": "chartjs, chart js, recharts, echarts, highcharts, plotly, uplot",
  "cli framework, argument parsing": "commander, yargs, cobra, clap, argparse, picocli",
  "test framework, test runner, testing framework": `jest, vitest, mocha, jasmine, pytest, unittest, junit, nunit, xunit, mstest,
    rspec, minitest, phpunit, xctest, swift testing, testify, ginkgo, cucumber`,
  "end to end test, browser test": "playwright, cypress, selenium, puppeteer",
  "mutation testing": "stryker, pitest, mutmut",
  "linter, formatter": "eslint, prettier, biome, ruff, pylint, golangci, rubocop, clippy, swiftlint",
  "package manager": "npm, pnpm, yarn, pip, poetry, nuget, homebrew",
  "build tool, bundler": "gradle, maven, bazel, cmake, vite, webpack, esbuild, turborepo",
  "ci, continuous integration":
    "github actions, gitlab ci, circleci, jenkins, travis, buildkite, teamcity, azure pipelines",
  "hosting, cloud provider":
    "aws, gcp, google cloud, cloudflare, vercel, netlify, heroku, fly io, hetzner, digitalocean, github pages",
  "infrastructure as code, iac": "terraform, opentofu, pulumi, cloudformation, cdk, bicep",
  "configuration management": "puppet, ansible, saltstack",
  "container orchestration": "kubernetes, ecs, docker swarm",
  "reverse proxy, load balancer": "nginx, haproxy, traefik, caddy, envoy",
  cdn: "cloudfront, cloudflare, fastly, akamai",
  "monitoring, observability": "prometheus, grafana, datadog, opentelemetry, cloudwatch, new relic, sentry",
  "logging library, logging framework": "serilog, pino, winston, log4j, logback, slog, structlog",
  "identity provider, single sign on": "keycloak, auth0, okta, cognito, entra",
  "secrets manager, secret store": "hashicorp vault, openbao, sops, sealed secrets, key vault",
  "feature flag": "launchdarkly, flagsmith, openfeature",
  "payment provider, payment processing": "stripe, paypal, adyen, braintree",
  "email provider, sms provider": "sendgrid, mailgun, postmark, twilio",
};
