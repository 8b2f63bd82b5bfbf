<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Skar" Selected="true">
  <X>1</X>
  <Y>-1</Y>
  <Name>Skarnmark</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Brastholm</Subsector>
    <Subsector Index="B">Dena</Subsector>
    <Subsector Index="C">Trund</Subsector>
    <Subsector Index="D">Skarn</Subsector>
    <Subsector Index="E">Snaskdal</Subsector>
    <Subsector Index="F">Veirn</Subsector>
    <Subsector Index="G">Nelda</Subsector>
    <Subsector Index="H">Skoskel</Subsector>
    <Subsector Index="I">Bamsund</Subsector>
    <Subsector Index="J">Restborg</Subsector>
    <Subsector Index="K">Geind</Subsector>
    <Subsector Index="L">Ralm</Subsector>
    <Subsector Index="M">Saurgir</Subsector>
    <Subsector Index="N">Skemmel</Subsector>
    <Subsector Index="O">Herk</Subsector>
    <Subsector Index="P">Svil</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="SkHo">Skarn Holds</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="SkHo" WrapLabel="true" LabelPosition="0523">0020 0120 0219 0218 0318 0417 0517 0616 0716 0815 0915 1014 1013 1114 1213 1313 1412 1512 1611 1610 1609 1509 1609 1709 1808 1908 1907 1906 2006 2107 2206 2307 2407 2508 2608 2708 2709 2809 2810 2811 2912 2812 2813 2814 2915 2815 2816 2817 2718 2618 2619 2620 2721 2722 2723 2823 2824 2825 2826 2827 2928 3028 2928 2828 2729 2730 2830 2731 2732 2733 2632 2533 2534 2535 2536 2435 2336 2337 2236 2136 2036 1937 1836 1737 1637 1538 1438 1439 1339 1239 1240 1141 1041 0941 0841 0741 0641 0541 0441 0341 0241 0141 0041 0040 0039 0038 0037 0036 0035 0034 0033 0032 0132 0131 0130 0129 0128 0127 0126 0125 0024 0124 0123 0122 0121 0020</Border>
  </Borders>
  <Routes>
    <Route Start="3239" End="0337" StartOffsetX="-1" Allegiance="SkHo" />
    <Route Start="3239" End="0338" StartOffsetX="-1" Allegiance="SkHo" />
    <Route Start="0337" End="0535" Allegiance="SkHo" />
    <Route Start="0338" End="0501" EndOffsetY="1" Allegiance="SkHo" />
    <Route Start="0535" End="0633" Allegiance="SkHo" />
    <Route Start="0535" End="0936" Allegiance="SkHo" />
    <Route Start="0501" End="0740" StartOffsetY="1" Allegiance="SkHo" />
    <Route Start="0629" End="0727" Allegiance="SkHo" />
    <Route Start="0629" End="0831" Allegiance="SkHo" />
    <Route Start="0633" End="0831" Allegiance="SkHo" />
    <Route Start="0716" End="0815" Allegiance="SkHo" />
    <Route Start="0727" End="1024" Allegiance="SkHo" />
    <Route Start="0740" End="1138" Allegiance="SkHo" />
    <Route Start="0815" End="1117" Allegiance="SkHo" />
    <Route Start="0936" End="1138" Allegiance="SkHo" />
    <Route Start="1024" End="1124" Allegiance="SkHo" />
    <Route Start="1117" End="1120" Allegiance="SkHo" />
    <Route Start="1117" End="1215" Allegiance="SkHo" />
    <Route Start="1120" End="1220" Allegiance="SkHo" />
    <Route Start="1124" End="1220" Allegiance="SkHo" />
    <Route Start="1124" End="1424" Allegiance="SkHo" />
    <Route Start="1136" End="1138" Allegiance="SkHo" />
    <Route Start="1136" End="1234" Allegiance="SkHo" />
    <Route Start="1138" End="1237" Allegiance="SkHo" />
    <Route Start="1215" End="1412" Allegiance="SkHo" />
    <Route Start="1234" End="1333" Allegiance="SkHo" />
    <Route Start="1234" End="1632" Allegiance="SkHo" />
    <Route Start="1237" End="1337" Allegiance="SkHo" />
    <Route Start="1330" End="1333" Allegiance="SkHo" />
    <Route Start="1330" End="1428" Allegiance="SkHo" />
    <Route Start="1337" End="1537" Allegiance="SkHo" />
    <Route Start="1412" End="1712" Allegiance="SkHo" />
    <Route Start="1424" End="1426" Allegiance="SkHo" />
    <Route Start="1424" End="1521" Allegiance="SkHo" />
    <Route Start="1426" End="1428" Allegiance="SkHo" />
    <Route Start="1428" End="1727" Allegiance="SkHo" />
    <Route Start="1521" End="1821" Allegiance="SkHo" />
    <Route Start="1537" End="1637" Allegiance="SkHo" />
    <Route Start="1632" End="1931" Allegiance="SkHo" />
    <Route Start="1637" End="1935" Allegiance="SkHo" />
    <Route Start="1712" End="1811" Allegiance="SkHo" />
    <Route Start="1727" End="2025" Allegiance="SkHo" />
    <Route Start="1811" End="1914" Allegiance="SkHo" />
    <Route Start="1811" End="2010" Allegiance="SkHo" />
    <Route Start="1811" End="2111" Allegiance="SkHo" />
    <Route Start="1815" End="1819" Allegiance="SkHo" />
    <Route Start="1815" End="1914" Allegiance="SkHo" />
    <Route Start="1819" End="1821" Allegiance="SkHo" />
    <Route Start="1821" End="2221" Allegiance="SkHo" />
    <Route Start="1909" End="2010" Allegiance="SkHo" />
    <Route Start="1931" End="2029" Allegiance="SkHo" />
    <Route Start="1931" End="2131" Allegiance="SkHo" />
    <Route Start="1935" End="2234" Allegiance="SkHo" />
    <Route Start="2010" End="2111" Allegiance="SkHo" />
    <Route Start="2025" End="2026" Allegiance="SkHo" />
    <Route Start="2025" End="2226" Allegiance="SkHo" />
    <Route Start="2026" End="2029" Allegiance="SkHo" />
    <Route Start="2111" End="2212" Allegiance="SkHo" />
    <Route Start="2131" End="2431" Allegiance="SkHo" />
    <Route Start="2212" End="2412" Allegiance="SkHo" />
    <Route Start="2221" End="2522" Allegiance="SkHo" />
    <Route Start="2226" End="2526" Allegiance="SkHo" />
    <Route Start="2234" End="2333" Allegiance="SkHo" />
    <Route Start="2333" End="2431" Allegiance="SkHo" />
    <Route Start="2412" End="2511" Allegiance="SkHo" />
    <Route Start="2412" End="2814" Allegiance="SkHo" />
    <Route Start="2430" End="2431" Allegiance="SkHo" />
    <Route Start="2430" End="2728" Allegiance="SkHo" />
    <Route Start="2511" End="2610" Allegiance="SkHo" />
    <Route Start="2522" End="2623" Allegiance="SkHo" />
    <Route Start="2522" End="2721" Allegiance="SkHo" />
    <Route Start="2526" End="2527" Allegiance="SkHo" />
    <Route Start="2527" End="2727" Allegiance="SkHo" />
    <Route Start="2610" End="2809" Allegiance="SkHo" />
    <Route Start="2623" End="2725" Allegiance="SkHo" />
    <Route Start="2721" End="2817" Allegiance="SkHo" />
    <Route Start="2725" End="2727" Allegiance="SkHo" />
    <Route Start="2727" End="2728" Allegiance="SkHo" />
    <Route Start="2809" End="2810" Allegiance="SkHo" />
    <Route Start="2810" End="2814" Allegiance="SkHo" />
    <Route Start="2814" End="2815" Allegiance="SkHo" />
    <Route Start="2815" End="2817" Allegiance="SkHo" />
    <Route Start="0337" End="0338" Type="Trade" />
    <Route Start="0535" End="0735" Type="Trade" />
    <Route Start="0735" End="0936" Type="Trade" />
    <Route Start="0936" End="1136" Type="Trade" />
  </Routes>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.SkHo { color: #4C8DFF; }
    route.SkHo { color: #8FB8FF; }
  </Stylesheet>
</Sector>
