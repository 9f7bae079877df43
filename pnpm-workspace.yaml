packages:
  - packages/*
  - internal/*
  - apps/*
  - tooling

# A fresh clone needs no install step: any script installs first.
verifyDepsBeforeRun: install
engineStrict: true
allowBuilds:
  esbuild: true
  sharp: false
  workerd: false
# Declines the instructions for coding agents that these packages offer.
permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false
