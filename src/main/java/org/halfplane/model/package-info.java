/** A model and its parts: the recipe, the encoding and the formula. */
@org.jspecify.annotations.NullMarked
package org.halfplane.model;
