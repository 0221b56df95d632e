rules:
  - path: Scratch/*
    skip: true
