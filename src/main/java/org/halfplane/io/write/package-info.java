/** Writing files safely, as tables, pictures or XML. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.write;
