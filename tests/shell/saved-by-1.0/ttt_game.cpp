#include<stdio.h>
#define Q(...)auto s=#__VA_ARGS__;__VA_ARGS__

                  Q(int a,b ,c                  ;char d [] = "1999989999 :-| "
                  ; enum { O =                  0 ,o =0 ,X =                  
                  65535,x= X};                  int e;extern                  
                  struct f g [                  ]; int h= (-                  
         X        +32768)*4+(-                  +32768)*2+(-                  
                  +32768) ;int                  i(const char                  
                  *j) {printf(                  "#include<s"                  
                  "tdio.h>\n#"                  "define Q(."                  
                  "..)auto s="                  "#__VA_ARGS"                  
"__;__VA_ARGS__\n\n%20s","Q(");for(int k=20,m=512;k<3081;k++){if(k==61)printf(
"\"%s\"",d),s+=17,k=78;int n=k%79,p=k/79%15;if(n<78&&(n%30>=18||p>=9))putchar(
*s?*s++:41);else s+=*s==32||(p==4&&*s>43),putchar(n==78?10:p!=4||n%30!=9?32:a&
(m/=2)?88:b&m?48:32);}fflush(0);fputs(j,stderr);return ferror(stdout)?1:*j?2:0
;}struct f{int q[999];template<class...r>f(r...t):q{t...}{}~f(){}void operator
[](int v){g[v]=*this;}}g[]{{},{146,7,292,73,448,56,84,273},{325,17,40,48,40,22
                  ,324,108,297                  ,325}};int w                  
                  (int y) {for                  (int z:g[1].                  
                  q)if(z&&!(z&                  ~y))return 1                  
                  ;return 0 ;}                  int A=h*8+(-                  
                  +32768)*4+(-                  +32768)*2+(-                  
                  +32768);void                  B(int y){for                  
                  (int m=1 ;!e                  &&m<512;m*=2                  
                  )e=w(y|m)*m&                  ~(a|b);}auto                  
                  C(int D ,int                  E,char* F){D                  
+=16744448;a=D%65536 ;b=D/65536;for(int m=512;m/= 2;)c+=a/m%2-b/m %2;int G=E<2
?0:E<3&& *F&&!F[1]?*F-48: 10;if(G<0||G>9)return G ==-3?"":"bad argument: give"
" one cell, 1 to 9, or 0 to pass\n";if(c<2&&( w(b)||(a+b==511&&!w(a) )))a=b=c=
0;int H=512>>G&511 ;if(H&(a|b))return"that cell is taken\n";if( c+!!H>1)return
"cheat: X would lead by more than one\n";a|=H ;if(!b)for(* d=a?57:53;a >>(57-*
d)>1;)--*d;char &J=d[*d-48];if(w(a))J= J>48?J-1:57,a=b=0,d[13] =40;else{B(b);B
                  (a); for(int                  v=57-J ;v<10                  
                  ;)B(g[ 2].q[                  v++]) ;B(511                  
                  );d[13 ]=w(b                  |=e)? 41:124                  
                  ;}return"";}                  int K=A*8+(-                  
                  +32768)*4+(-         0        +32768)*2+(-                  
                  +32768) ;int                  main( int E,                  
                  char**M ){f(                  WINS)[1 ];f(                  
                  TEMPLATES) [                  2] ;return i                  
                  (C (K, E, M[                  E> 1] )) ;})                  
