/** What one cell holds: a number, a missing value or text. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.table.cell;
