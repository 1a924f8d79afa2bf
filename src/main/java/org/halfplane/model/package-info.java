/** A model and its parts: the recipe, the encoding and the formula. */
@NullMarked
package org.halfplane.model;

import org.jspecify.annotations.NullMarked;
