/** A model as PMML. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export.pmml;
