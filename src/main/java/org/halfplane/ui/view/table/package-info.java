/** The Table tab: the rows, the columns and how the file was read. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.table;
