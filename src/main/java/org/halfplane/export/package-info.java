/** A model's formula printed in other formats, each of which takes raw cells and gives the product's own answer. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export;
