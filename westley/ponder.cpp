#include<stdio.h>
#define Q(x)auto s=#x;x
                 Q(int a;int X=                 511;char b []="9999999999 :-| "
                 ; int c; int d                 =512;int e =(-                 
                 + 256) *4 +( -                 +256)* 2+1792-                 
                 +256;void f(){                 printf("#incl"                 
"ude<stdio.h>\n#define Q(x)auto s=#x;x\n%19s","Q(");for (int g=20,h=0;h <20;h+=
!g,++g%=80)putchar(!h*g> 62?*s++-34?b[g-64]:34:g&&h%8>3|~-g %31>16?*s?*s++:41:(
s+=*s==32,g?h%8-2|g%31-9?32:(s+=*s>43 ,c&(d/=2)?88:e&d?48:32):10));}int i[512];
struct j{j():j(146,7,292,73,448,56,84,273){}template<class...k>j(k...m){for(int
                 n=d;n--;)int p                 []{i[n ]|=m&&!                 
                 (m&~n)...};}};                 int q;int r=(-                 
                 +256)*4+e*8+(-                 +256)* 2+1792-                 
                 +256;int t(int                 v,int w,int y)                 
{for(int z:"597318642")if(i[v|(z=X-v-w&d>>z %48)]||z&&y&&!t(w,v|z,y-1))return q
=z;return(v+w)/X&y;}void A(){c=r%d;e=r/d;if(a<10u&&~(i[e]||c+e-i[c]==X?c=e=0:c|
e)&d>>a){c|=d>>a&X;a=-3;char&B=b[(*b=e?*b:"59817502634"[c%11])-48];t(e,c,0)||t(
e,c,115%B);b[13]=i[c]?(B=-~B%10+48,c=e=0,40):i[e|=q]?41:124;}f();}int main(int,
                 char**C){a=*++                 C?C[1]||**C&&1                 
                 [*C]?d:**C-48:                 0;j(WINS);r=(-                 
                 +256)*4+r*8+(-                 +256)* 2+1792-                 
                 +256;A( );if(a                 +3)return 2;})                 
