#!/usr/bin/env bash
# Builds: link_bench
exec "$1/test-bin/link_bench"
