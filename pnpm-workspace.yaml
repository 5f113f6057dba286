packages:
  - packages/*
  - apps/*
  - tooling/*

catalog:
  "@modelcontextprotocol/sdk": ^1.32.3
  croner: ^11.2.1
  fs-native-extensions: ^1.6.0
  ws: ^8.23.4
  zod: ^4.6.7

allowBuilds:
  "@google/genai": false
  node: true
  protobufjs: false
