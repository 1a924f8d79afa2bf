/** Reading and writing JSON. */
@NullMarked
package org.halfplane.io.json;

import org.jspecify.annotations.NullMarked;
