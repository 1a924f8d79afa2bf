/** A model as PMML. */
@NullMarked
package org.halfplane.export.pmml;

import org.jspecify.annotations.NullMarked;
