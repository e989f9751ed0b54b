#!/usr/bin/env node
// A package manager links the command before dist/ is built, and links only a file that exists.
import '../dist/cli.js'
