/** A model as Python, R, C or Java. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export.code;
