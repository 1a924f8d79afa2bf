/** Deciding how each column is read, and building it. */
@NullMarked
package org.halfplane.io.table.column;

import org.jspecify.annotations.NullMarked;
