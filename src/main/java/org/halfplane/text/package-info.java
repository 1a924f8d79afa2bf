/** Numbers and messages as the user reads and types them. */
@NullMarked
package org.halfplane.text;

import org.jspecify.annotations.NullMarked;
