/** Numbers and messages as the user reads and types them. */
@org.jspecify.annotations.NullMarked
package org.halfplane.text;
