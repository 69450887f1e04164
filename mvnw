#!/bin/sh
# Runs the installed Maven if it is 3.8.7 or newer, and otherwise fetches the pinned one. Only a JDK is needed.
set -eu
project=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

is_recent() {
  mvn --batch-mode --version 2>/dev/null |
    sed -n 's/.*Apache Maven \([0-9]*\)\.\([0-9]*\)\.\([0-9]*\).*/\1 \2 \3/p' |
    { read -r major minor patch && [ $((major * 1000000 + minor * 1000 + patch)) -ge 3008007 ]; }
}

if is_recent; then
  exec mvn "$@"
fi
maven=$HOME/.m2/wrapper/$(sed -n 's/^folder=//p' "$project/.mvn/maven.properties")
[ -d "$maven" ] || "$java" "$project/.mvn/FetchMaven.java" "$project/.mvn/maven.properties" "$maven"
exec sh "$maven/bin/mvn" "$@"
