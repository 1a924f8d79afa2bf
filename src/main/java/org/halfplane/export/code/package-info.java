/** A model as Python, R, C or Java. */
@NullMarked
package org.halfplane.export.code;

import org.jspecify.annotations.NullMarked;
