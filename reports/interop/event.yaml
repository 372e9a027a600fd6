# `npm run interop` builds these, starts the server of fast-jwt, and holds the event.
format: 1
name: AACP on six JWT libraries
note: >-
  This project wrote every adapter. The libraries' authors did not, and none of the libraries claims to implement AACP.
  A failure is a gap between the draft and a library as its adapter calls it.
  The findings are in docs/libraries.md and docs/languages.md.
edition: 0.1.0
participants:
  - name: reference
    language: TypeScript
    reference: true
    timeout: 60000
    operations: [aacp.verify, aacp.issue]
  - name: jsonwebtoken
    language: JavaScript
    module: ../../implementations/jsonwebtoken/adapter.ts
    timeout: 60000
  - name: fast-jwt
    language: JavaScript
    url: http://127.0.0.1:${FAST_JWT_PORT}
    concurrency: 4
    timeout: 60000
  - name: pyjwt
    language: Python
    command: ../../implementations/pyjwt/start
    operations: [aacp.verify, aacp.issue]
    timeout: 60000
  - name: golang-jwt
    language: Go
    command: ../../implementations/golang-jwt/start
    operations: [aacp.verify, aacp.issue]
    timeout: 60000
  - name: nimbus
    language: Java
    command: ../../implementations/nimbus/start
    operations: [aacp.verify, aacp.issue]
    timeout: 60000
  - name: rust-jsonwebtoken
    language: Rust
    command: ../../implementations/rust-jsonwebtoken/start
    operations: [aacp.verify, aacp.issue]
    timeout: 60000
