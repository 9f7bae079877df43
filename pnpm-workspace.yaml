packages:
  - packages/*
  - apps/*

# A fresh clone needs no install step: any script installs first.
verifyDepsBeforeRun: install
engineStrict: true
allowBuilds:
  esbuild: true
permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false
