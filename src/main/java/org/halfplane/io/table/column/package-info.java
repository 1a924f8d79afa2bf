/** Deciding how each column is read, and building it. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.table.column;
