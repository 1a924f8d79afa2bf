/** What one cell holds: a number, a missing value or text. */
@NullMarked
package org.halfplane.io.table.cell;

import org.jspecify.annotations.NullMarked;
