/** The command line: thin commands over the workflow. */
@NullMarked
package org.halfplane.cli;

import org.jspecify.annotations.NullMarked;
