/** The Table tab: the rows, the columns and how the file was read. */
@NullMarked
package org.halfplane.ui.view.table;

import org.jspecify.annotations.NullMarked;
