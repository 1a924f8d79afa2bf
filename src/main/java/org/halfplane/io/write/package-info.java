/** Writing files safely, as tables, pictures or XML. */
@NullMarked
package org.halfplane.io.write;

import org.jspecify.annotations.NullMarked;
