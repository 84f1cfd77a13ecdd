#include<stdio.h>
#define Q(x)auto s=#x;x
                 Q(int a;int X=                 511;char b []="9999999999 :-| "
                 ; int c; int d                 =512;int e =(-                 
                 + 256) *4 +( -                 +256)* 2+1792-                 
                 +256;void f(){                 printf("#incl"                 
"ude<stdio.h>\n#define Q(x)auto s=#x;x\n%19s","Q(");for(int g=20, h=0;h<20;h+=!
g,++g%=80)putchar(!h*g>62?*s++-34?b[g-64]:34:g&&h%8>3|~-g%31>16?*s?*s++:41:(s+=
*s==32,g?h%8-2|g%31-9?32:(s+=*s>43,c &(d/=2)?88:e&d?48:32):10));}struct i{i():i
(146,7,292,73,448,56,84,273){}template<class...j>i(j...k){int m[]{a*=!k||k&a...
                 };}};int n(int                 p){a=~p;i(WINS                 
                 ); return!a ;}                 int q;int r=(-                 
                 +256)*4+e*8+(-                 +256)* 2+1792-                 
                 +256;int t(int                 v,int w,int y)                 
{for(int z:"597318642")if((z=X-v-w&d>>z%48)&&( n(v|z)||y&&!t(w,v|z,y-1)))return
r=z;return(v+w)/X&y;}void A(int B){c=B%d;e= B/d;if(q<10u&&~(n(e)||c+e-n(c)==X?c
=e=0:c|e)&d>>q){c|=d>>q&X;q=-3;char&C=b[(*b=e?*b:"59817502634"[c%11])-48];t(e,c
,r=0)||t(e,c,115%C);b[13]=n(c)?(C=-~C%10+48,c=e=0,40):n(e|=r)?41:124;}}int main
                 (int,char **D)                 {q=*++D?D[1]||                 
                 **D&&1[ *D]?d:                 **D-48: 0;A((-                 
                 +256)*4+r*8+(-                 +256)* 2+1792-                 
                 +256);f();if(q                 +3)return 2;})                 
