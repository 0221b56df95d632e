corrections:
  - {from: Fair-on, to: Theron}
