# For `pnpm install` in a clone. esbuild works without its install script, and pnpm wants that said.
allowBuilds:
  esbuild: false
