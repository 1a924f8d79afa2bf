/** Finding the header, the rows and the footer among a file's records. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.table.layout;
