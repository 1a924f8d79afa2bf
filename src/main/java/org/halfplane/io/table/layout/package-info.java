/** Finding the header, the rows and the footer among a file's records. */
@NullMarked
package org.halfplane.io.table.layout;

import org.jspecify.annotations.NullMarked;
