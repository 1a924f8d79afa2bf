/** The command line: thin commands over the workflow. */
@org.jspecify.annotations.NullMarked
package org.halfplane.cli;
