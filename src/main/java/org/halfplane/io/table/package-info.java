/** Reads delimited text and workbooks, as people really save them, into tables. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.table;
