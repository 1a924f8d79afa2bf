/** Reads delimited text and workbooks, as people really save them, into tables. */
@NullMarked
package org.halfplane.io.table;

import org.jspecify.annotations.NullMarked;
