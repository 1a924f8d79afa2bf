/** A model's formula printed in other formats, each of which takes raw cells and gives the product's own answer. */
@NullMarked
package org.halfplane.export;

import org.jspecify.annotations.NullMarked;
