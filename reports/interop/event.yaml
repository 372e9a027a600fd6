# `npm run interop` builds these, starts the server of fast-jwt, and holds the event.
format: 1
name: AACP adapters on six JWT libraries
note: >-
  This project wrote every adapter. The libraries' authors did not, and none of the libraries claims to implement AACP.
  A verdict is about an adapter and its library together, and each failure is attributed below.
  No failure lets anyone forge a token without the issuer's key, although a short RSA key is easier to break.
  The two AQS participants are this project's own, and run only a sample of the suite.
participants:
  - name: reference
    language: TypeScript
    reference: true
    operations: [aacp.verify, aacp.issue]
    timeout: 60000
    deadline: 1800
  - name: jsonwebtoken
    language: JavaScript
    module: ../../implementations/jsonwebtoken/adapter.ts
    attributions: attributions/jsonwebtoken.yaml
    timeout: 60000
    deadline: 1800
  - name: fast-jwt
    language: JavaScript
    url: http://127.0.0.1:${FAST_JWT_PORT}
    concurrency: 4
    attributions: attributions/fast-jwt.yaml
    timeout: 60000
    deadline: 1800
  - name: pyjwt
    language: Python
    command: ../../implementations/pyjwt/start
    attributions: attributions/pyjwt.yaml
    timeout: 60000
    deadline: 1800
  - name: golang-jwt
    language: Go
    command: ../../implementations/golang-jwt/start
    attributions: attributions/golang-jwt.yaml
    timeout: 60000
    deadline: 1800
  - name: nimbus
    language: Java
    command: ../../implementations/nimbus/start
    attributions: attributions/nimbus.yaml
    timeout: 60000
    deadline: 1800
  - name: rust-jsonwebtoken
    language: Rust
    command: ../../implementations/rust-jsonwebtoken/start
    attributions: attributions/rust-jsonwebtoken.yaml
    timeout: 60000
    deadline: 1800
  # These two are here to exchange AQS statements.
  - name: reference-aqs
    language: TypeScript
    reference: true
    operations: [aqs.verify, aqs.issue]
    only: &aqs-sample
      - aqs.verify/statement/*
      - aqs.verify/bytes/keyid-*
      - aqs.verify/bytes/critical-*
      - aqs.issue/input/*
    timeout: 60000
  - name: independent-aqs
    language: TypeScript
    module: ../../implementations/independent/aqs/adapter.ts
    operations: [aqs.verify, aqs.issue]
    only: *aqs-sample
    timeout: 60000
