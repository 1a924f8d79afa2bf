/** Reading and writing JSON. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.json;
