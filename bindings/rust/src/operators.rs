//! Arithmetic. An operand may be a `Result`, so `(w * x + b)?` needs one question mark.
use crate::{add_expr, multiply_expr, subtract_expr, Expression, Result};
use std::ops::{Add, Div, Mul, Neg, Sub};

macro_rules! operator {
    ($trait:ident, $name:ident, $left:ty, $right:ty, $apply:expr) => {
        impl<'g> $trait<$right> for $left {
            type Output = Result<Expression<'g>>;

            #[inline]
            fn $name(self, right: $right) -> Self::Output {
                let apply: fn($left, $right) -> Self::Output = $apply;
                apply(self, right)
            }
        }
    };
    ($trait:ident, $name:ident, $both:ident, $with_number:ident) => {
        operator!($trait, $name, Expression<'g>, Expression<'g>, |x, y| Expression::$both(x, y));
        operator!($trait, $name, Result<Expression<'g>>, Expression<'g>, |x, y| Expression::$both(x?, y));
        operator!($trait, $name, Expression<'g>, Result<Expression<'g>>, |x, y| Expression::$both(x, y?));
        operator!($trait, $name, Expression<'g>, f32, Expression::$with_number);
    };
}

operator!(Add, add, add, add_const);
operator!(Sub, sub, subtract, subtract_const);
operator!(Mul, mul, multiply, multiply_const);
operator!(Div, div, divide, divide_const);
operator!(Add, add, f32, Expression<'g>, add_expr);
operator!(Sub, sub, f32, Expression<'g>, subtract_expr);
operator!(Mul, mul, f32, Expression<'g>, multiply_expr);

impl<'g> Neg for Expression<'g> {
    type Output = Result<Expression<'g>>;

    fn neg(self) -> Self::Output {
        self.negative()
    }
}
