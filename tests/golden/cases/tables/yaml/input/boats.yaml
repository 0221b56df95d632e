Dipper:
  crew: 3
  description: A ferry that leaks at the bow.
  secret: It carries stolen ore.
Grebe:
  crew: 5
  description: The fastest boat on the lake.
